# Sourced by scripts/test: installs the programs that the tests need, in one go.

debian_packages=
homebrew_packages=

has() {
    for program in "$@"; do
        command -v "$program" >/dev/null && return
    done
    return 1
}

# need "PROGRAM OR_ANOTHER" DEBIAN_PACKAGES [HOMEBREW_PACKAGE]
need() {
    has $1 && return
    debian_packages+=" $2"
    homebrew_packages+=" ${3:-}"
}

need_browsers_and_services() {
    need "nginx /usr/sbin/nginx" "nginx openssl" nginx
    need "initdb /usr/lib/postgresql/*/bin/initdb" postgresql postgresql
    local chromiums="${PAYDIRT_CHROMIUM:-} chromium chromium-browser google-chrome"
    if grep -qs '^ID=debian' /etc/os-release; then
        need "$chromiums" "chromium fonts-dejavu-core"
        need "${PAYDIRT_CHROMIUM:-} chromium-headless-shell" chromium-headless-shell
        need firefox-esr firefox-esr
        need WebKitWebDriver webkit2gtk-driver
        need Xvfb xvfb
    elif [[ -z "${PAYDIRT_CHROMIUM:-}" ]] && ! has $chromiums; then
        playwright install --with-deps chromium
    fi
}

install_what_is_needed() {
    [[ -n "$debian_packages" ]] || return 0
    local sudo=
    [[ $(id -u) -eq 0 ]] || sudo=sudo
    if has apt-get; then
        $sudo apt-get update -qq
        $sudo env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq --no-install-recommends $debian_packages >&2
    elif has brew; then
        brew install $homebrew_packages
    else
        echo "The tests need$debian_packages. Install that, and run them again." >&2
        return 1
    fi
}

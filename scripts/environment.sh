# Sourced by the other scripts: virtual environments from pinned versions.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

find_python() {
    local check='import sys; sys.exit(sys.version_info < (3, 11) or sys.maxsize < 2**32)'
    for python in python3 python3.11 python3.12 python3.13 python3.14 python; do
        if "$python" -c "$check" 2>/dev/null; then
            echo "$python"
            return
        fi
    done
    echo "Paydirt needs a 64-bit Python 3.11 or newer, and none is on the PATH." >&2
    return 1
}

# use_environment FOLDER REQUIREMENTS: activate it, after installing it if anything has changed.
use_environment() {
    local folder="$root/$1" requirements="$root/requirements/$2" stamp python
    stamp="$root $(cat "$requirements" "$root/pyproject.toml" | cksum)"
    if [[ ! -x "$folder/bin/python" || "$(cat "$folder/stamp" 2>/dev/null)" != "$stamp" ]]; then
        python=$(find_python)
        echo "Installing into $1. This happens once, and takes a minute or so." >&2
        "$folder/bin/python" -m pip --version >/dev/null 2>&1 || "$python" -m venv --clear "$folder"
        "$folder/bin/python" -m pip install --quiet --no-compile --requirement "$requirements" >&2
        # Pip would compile on one core, and the libraries' own tests too, which are half of it.
        "$folder/bin/python" -m compileall -qq -j 0 -x 'site-packages/.*/tests/' "$folder/lib" || true
        "$folder/bin/python" -m pip install --quiet --no-deps --editable "$root" >&2
        echo "$stamp" >"$folder/stamp"
    fi
    export PATH="$folder/bin:$PATH"
}

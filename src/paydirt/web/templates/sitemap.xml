<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{% for alternates in pages %}
{% for address in alternates.values() %}
  <url>
    <loc>{{ address }}</loc>
    {% for code, alternate in alternates.items() %}
    <xhtml:link rel="alternate" hreflang="{{ code }}" href="{{ alternate }}"/>
    {% endfor %}
  </url>
{% endfor %}
{% endfor %}
</urlset>

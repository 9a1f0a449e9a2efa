"""Tests in Chromium. Being a package lets them share one browser, and close it afterwards."""

"""The review page: a local server, and the plain HTML, CSS and JavaScript under `page/`."""

"""The text of HTML, DOCX and PDF files, with the places where names hide from a reader."""

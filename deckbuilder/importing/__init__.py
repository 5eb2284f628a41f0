"""Card lists into catalogues."""

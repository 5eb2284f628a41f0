"""Print-and-play PDFs. Lengths are points, measured from the top left of the page."""

"""`table.yaml`, read once for the save, the PDF and the simulator."""

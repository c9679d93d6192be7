"""What `serve` runs on: the data folder, web server, channel layers, workers and scheduler."""

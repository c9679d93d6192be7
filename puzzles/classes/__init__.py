"""Classes: groups whose pupils log in by card, play assigned sets and meet nobody else."""

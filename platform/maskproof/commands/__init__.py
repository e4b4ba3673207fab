"""What each verb of the command line does. Each returns the exit status, and imports late."""

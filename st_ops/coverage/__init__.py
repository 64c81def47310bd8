"""Which statements and blocks of the files a run of tests has run."""

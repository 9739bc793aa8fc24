"""Gets each file's facts as cheaply as it can: from the cache, from another process, or by reading it."""

"""The art of the samples that are content only. Each module is named after its sample."""

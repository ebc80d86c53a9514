"""The writer for a site's own chat server, spoken to in the OpenAI protocol."""

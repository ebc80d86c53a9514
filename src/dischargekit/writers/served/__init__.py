"""An instruction-tuned model behind an OpenAI-compatible server that the site runs."""

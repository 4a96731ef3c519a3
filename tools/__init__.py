"""Programs for the people who build and deploy the skill. None of them ships."""

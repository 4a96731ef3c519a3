"""Every word that is heard. A phrase that players may say back is put in double quotes."""

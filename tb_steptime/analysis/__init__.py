"""Steps to summaries. Every view shows what is computed here."""

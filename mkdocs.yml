site_name: Destiny Rules

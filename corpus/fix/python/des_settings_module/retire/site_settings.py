# shared by the cron jobs and the admin screens
PAGE_SIZE = 50

Package { #name : 'Announcements' }

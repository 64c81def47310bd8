"
I subscribe to several classes of announcement at once: Added , Removed.
"
Class {
	#name : 'AnnouncementSet',
	#superclass : 'Set',
	#category : 'Announcements',
	#package : 'Announcements'
}

{ #category : 'adding' }
AnnouncementSet >> , announcementClass [

	self add: announcementClass
]

{ #category : 'testing' }
AnnouncementSet >> handlesAnnouncement: anAnnouncement [

	^ self anySatisfy: [ :each | each handlesAnnouncement: anAnnouncement ]
]

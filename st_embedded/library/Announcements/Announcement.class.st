"
I am the root of the events that an Announcer delivers. Subscribing to a class includes its subclasses.
"
Class {
	#name : 'Announcement',
	#superclass : 'Object',
	#category : 'Announcements',
	#package : 'Announcements'
}

{ #category : 'converting' }
Announcement class >> , other [

	^ AnnouncementSet with: self with: other
]

{ #category : 'converting' }
Announcement class >> asAnnouncement [

	^ self new
]

{ #category : 'testing' }
Announcement class >> handlesAnnouncement: anAnnouncement [

	^ anAnnouncement isKindOf: self
]

{ #category : 'converting' }
Announcement >> asAnnouncement [

	^ self
]

{ #category : 'delivering' }
Announcement >> prepareForDelivery [
	"A subclass may finish its set-up here."
]

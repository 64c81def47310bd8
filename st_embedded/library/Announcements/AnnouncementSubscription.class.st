"
I run an action for the announcements of one class, on behalf of a subscriber.
"
Class {
	#name : 'AnnouncementSubscription',
	#superclass : 'Object',
	#instVars : [
		'announcer',
		'announcementClass',
		'action',
		'subscriber'
	],
	#category : 'Announcements',
	#package : 'Announcements'
}

{ #category : 'accessing' }
AnnouncementSubscription >> action [

	^ action
]

{ #category : 'accessing' }
AnnouncementSubscription >> announcementClass [

	^ announcementClass
]

{ #category : 'accessing' }
AnnouncementSubscription >> announcer [

	^ announcer
]

{ #category : 'initialization' }
AnnouncementSubscription >> announcer: anAnnouncer class: aClass action: aBlock subscriber: anObject [

	announcer := anAnnouncer.
	announcementClass := aClass.
	action := aBlock.
	subscriber := anObject
]

{ #category : 'delivering' }
AnnouncementSubscription >> deliver: anAnnouncement [

	(announcementClass handlesAnnouncement: anAnnouncement) ifTrue: [ action cull: anAnnouncement cull: announcer ]
]

{ #category : 'accessing' }
AnnouncementSubscription >> subscriber [

	^ subscriber
]

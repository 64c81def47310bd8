"
I deliver announcements to those who subscribed to them, in the order of subscription.
"
Class {
	#name : 'Announcer',
	#superclass : 'Object',
	#instVars : [
		'subscriptions',
		'suspended'
	],
	#category : 'Announcements',
	#package : 'Announcements'
}

{ #category : 'announcing' }
Announcer >> announce: anObject [

	| announcement |
	announcement := anObject asAnnouncement.
	suspended ifTrue: [ ^ announcement ].
	announcement prepareForDelivery.
	subscriptions do: [ :each | each deliver: announcement ].
	^ announcement
]

{ #category : 'testing' }
Announcer >> hasSubscriber: anObject [

	^ subscriptions anySatisfy: [ :each | each subscriber == anObject ]
]

{ #category : 'initialization' }
Announcer >> initialize [

	super initialize.
	subscriptions := #(  ).
	suspended := false
]

{ #category : 'testing' }
Announcer >> isSuspended [

	^ suspended
]

{ #category : 'accessing' }
Announcer >> numberOfSubscriptions [

	^ subscriptions size
]

{ #category : 'subscribing' }
Announcer >> removeSubscription: aSubscription [

	subscriptions := subscriptions copyWithout: aSubscription
]

{ #category : 'announcing' }
Announcer >> suspendAllWhile: aBlock [

	| before |
	before := suspended.
	suspended := true.
	^ aBlock ensure: [ suspended := before ]
]

{ #category : 'subscribing' }
Announcer >> unsubscribe: subscriber [

	subscriptions := subscriptions reject: [ :each | each subscriber == subscriber ]
]

{ #category : 'subscribing' }
Announcer >> weak [
	"The embedded runtime has no weak references: a subscription lasts until it is removed."

	^ self
]

{ #category : 'subscribing' }
Announcer >> when: aClass do: aBlock for: subscriber [

	| subscription |
	subscription := AnnouncementSubscription new announcer: self class: aClass action: aBlock subscriber: subscriber.
	subscriptions := subscriptions copyWith: subscription.
	^ subscription
]

{ #category : 'subscribing' }
Announcer >> when: aClass send: selector to: subscriber [

	^ self
		when: aClass
		do: [ :announcement | subscriber perform: selector withArguments: ({ announcement. self } first: selector numArgs) ]
		for: subscriber
]

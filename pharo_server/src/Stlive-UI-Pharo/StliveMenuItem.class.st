"
I am an item of a menu. My children are those of my submenu.
"
Class {
	#name : 'StliveMenuItem',
	#superclass : 'StliveWidget',
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'testing' }
StliveMenuItem class >> accepts: aMorph [

	^ StliveKinds is: aMorph a: #MenuItemMorph
]

{ #category : 'private' }
StliveMenuItem >> findChildren [

	^ self submenu ifNil: [ #(  ) ] ifNotNil: [ :menu | menu children ]
]

{ #category : 'testing' }
StliveMenuItem >> isEnabled [

	^ morph isEnabled value ~~ false
]

{ #category : 'accessing' }
StliveMenuItem >> label [

	^ (morph contents ifNil: [ '' ]) asString trimBoth
]

{ #category : 'actions' }
StliveMenuItem >> pressing [

	self checkEnabled.
	self submenu ifNotNil: [
		StliveError
			code: 'bad_request'
			message: self label printString , ' is a menu. Name one of its items after it: ' , (', ' join: (self children collect: [ :each | each label ])) , '.' ].
	^ [ morph invokeWithEvent: StliveWindows current world activeHand lastEvent ]
]

{ #category : 'accessing' }
StliveMenuItem >> role [

	^ 'item'
]

{ #category : 'accessing' }
StliveMenuItem >> submenu [

	^ morph subMenu ifNotNil: [ :menu | StliveMenu on: menu ]
]

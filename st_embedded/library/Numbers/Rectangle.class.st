"
I am the area from my origin up to, but without, my corner.
"
Class {
	#name : 'Rectangle',
	#superclass : 'Object',
	#instVars : [
		'origin',
		'corner'
	],
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'instance creation' }
Rectangle class >> left: left right: right top: top bottom: bottom [

	^ self origin: left @ top corner: right @ bottom
]

{ #category : 'instance creation' }
Rectangle class >> origin: aPoint corner: opposite [

	^ self basicNew setOrigin: (aPoint min: opposite) corner: (aPoint max: opposite)
]

{ #category : 'instance creation' }
Rectangle class >> origin: topLeft extent: extent [

	^ self origin: topLeft corner: topLeft + (extent max: 0)
]

{ #category : 'comparing' }
Rectangle >> = other [

	^ self species == other species and: [ origin = other origin and: [ corner = other corner ] ]
]

{ #category : 'accessing' }
Rectangle >> area [

	^ self width * self height
]

{ #category : 'accessing' }
Rectangle >> bottom [

	^ corner y
]

{ #category : 'accessing' }
Rectangle >> bottomLeft [

	^ self left @ self bottom
]

{ #category : 'accessing' }
Rectangle >> bottomRight [

	^ corner
]

{ #category : 'accessing' }
Rectangle >> center [

	^ origin + corner // 2
]

{ #category : 'geometry' }
Rectangle >> containsPoint: aPoint [

	^ origin <= aPoint and: [ aPoint < corner ]
]

{ #category : 'testing' }
Rectangle >> containsRect: other [

	^ origin <= other origin and: [ other corner <= corner ]
]

{ #category : 'accessing' }
Rectangle >> corner [

	^ corner
]

{ #category : 'accessing' }
Rectangle >> corners [

	^ { self topLeft. self bottomLeft. self bottomRight. self topRight }
]

{ #category : 'accessing' }
Rectangle >> extent [

	^ corner - origin
]

{ #category : 'comparing' }
Rectangle >> hash [

	^ origin hash hashMultiply + corner hash
]

{ #category : 'accessing' }
Rectangle >> height [

	^ self extent y
]

{ #category : 'combining' }
Rectangle >> intersect: other [

	(self intersects: other) ifFalse: [ ^ 0 @ 0 corner: 0 @ 0 ].
	^ (origin max: other origin) corner: (corner min: other corner)
]

{ #category : 'geometry' }
Rectangle >> intersects: other [

	^ (origin max: other origin) < (corner min: other corner)
]

{ #category : 'testing' }
Rectangle >> isSelfEvaluating [

	^ self class == Rectangle
]

{ #category : 'accessing' }
Rectangle >> left [

	^ origin x
]

{ #category : 'combining' }
Rectangle >> merge: other [

	^ (origin min: other origin) corner: (corner max: other corner)
]

{ #category : 'accessing' }
Rectangle >> origin [

	^ origin
]

{ #category : 'printing' }
Rectangle >> printOn: aStream [

	aStream print: origin; nextPutAll: ' corner: '; print: corner
]

{ #category : 'accessing' }
Rectangle >> right [

	^ corner x
]

{ #category : 'private' }
Rectangle >> setOrigin: topLeft corner: bottomRight [

	origin := topLeft.
	corner := bottomRight
]

{ #category : 'printing' }
Rectangle >> storeOn: aStream [

	aStream nextPut: $(; print: self; nextPut: $)
]

{ #category : 'accessing' }
Rectangle >> top [

	^ origin y
]

{ #category : 'accessing' }
Rectangle >> topLeft [

	^ origin
]

{ #category : 'accessing' }
Rectangle >> topRight [

	^ self right @ self top
]

{ #category : 'geometry' }
Rectangle >> translateBy: delta [

	^ self class origin: origin + delta corner: corner + delta
]

{ #category : 'accessing' }
Rectangle >> width [

	^ self extent x
]

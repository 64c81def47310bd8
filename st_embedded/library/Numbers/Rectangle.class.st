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
Rectangle class >> origin: topLeft corner: bottomRight [

	^ self basicNew setOrigin: topLeft corner: bottomRight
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
Rectangle >> center [

	^ origin + corner // 2
]

{ #category : 'geometry' }
Rectangle >> containsPoint: aPoint [

	^ origin <= aPoint and: [ aPoint < corner ]
]

{ #category : 'accessing' }
Rectangle >> corner [

	^ corner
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

{ #category : 'accessing' }
Rectangle >> top [

	^ origin y
]

{ #category : 'geometry' }
Rectangle >> translateBy: delta [

	^ self class origin: origin + delta corner: corner + delta
]

{ #category : 'accessing' }
Rectangle >> width [

	^ self extent x
]

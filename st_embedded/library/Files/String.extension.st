Extension { #name : 'String' }

{ #category : '*Files' }
String >> asFileReference [

	^ FileReference on: self asString
]

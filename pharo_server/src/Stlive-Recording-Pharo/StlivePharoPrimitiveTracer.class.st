"
I put a StlivePharoWrappedPrimitive in front of each primitive that writes into an object.
"
Class {
	#name : 'StlivePharoPrimitiveTracer',
	#superclass : 'StlivePharoTracer',
	#category : 'Stlive-Recording-Pharo',
	#package : 'Stlive-Recording-Pharo'
}

{ #category : 'testing' }
StlivePharoPrimitiveTracer class >> wants: aMethod [

	| number |
	number := aMethod primitive.
	number = 117 ifTrue: [ ^ self writingPlugins includes: (aMethod literalAt: 1) second asString ].
	^ (#( 61 64 72 74 105 115 128 145 160 166 168 174 184 248 249 ) includes: number) or: [ number between: 615 and: 629 ]
]

{ #category : 'constants' }
StlivePharoPrimitiveTracer class >> writingPlugins [
	"Those that write into text or bytes which they are given."

	^ #( 'primitiveAccept' 'primitiveAsyncFileReadResult' 'primitiveCompressToByteArray' 'primitiveConnect' 'primitiveCopyFromTo' 'primitiveDecrypt'
	     'primitiveEncrypt' 'primitiveExpandBlock' 'primitiveFFIIntegerAtPut' 'primitiveFileRead' 'primitiveHashBlock'
	     'primitiveInflateDecompressBlock' 'primitiveMakeUUID' 'primitiveProcessBufferWithState' 'primitiveSocketReceiveDataBufCount'
	     'primitiveSocketReceiveUDPDataBufCount' 'primitiveTranslateStringWithTable' )
]

{ #category : 'instrumenting' }
StlivePharoPrimitiveTracer >> rewrite: aMethod [

	| out count |
	count := aMethod numArgs.
	out := StlivePharoCodeWriter on: aMethod.
	out pushNew: (StlivePharoWrappedPrimitive on: aMethod for: recorder); putByte: 76.
	1 to: count do: [ :index | out pushTemp: index ].
	(count = 2 and: [ aMethod primitive = 61 or: [ aMethod primitive = 64 ] ])
		ifTrue: [ out send: #in:at:put: ]
		ifFalse: [ out put: { 231. 128 + count }; send: #run:with: ].
	out putByte: 92.
	^ (out resultOn: (StlivePharoBaseCode on: aMethod) temps: count depth: count + 2 keepsPrimitive: false)
		  propertyAt: #stliveWrapper put: true;
		  yourself
]

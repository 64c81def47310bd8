Extension { #name : 'StlivePharoHost' }

{ #category : '*Stlive-Agent-Pharo' }
StlivePharoHost >> postJson: aString to: aUrl headers: aDictionary within: seconds [

	| client response body |
	client := ZnClient new.
	client
		url: aUrl;
		timeout: seconds;
		numberOfRetries: 0;
		followRedirects: false;
		entity: ((ZnByteArrayEntity bytes: aString utf8Encoded) contentType: ZnMimeType applicationJson; yourself).
	aDictionary keysAndValuesDo: [ :name :value | client headerAt: name put: value ].
	response := [ client post; response ] ensure: [ client close ].
	body := response contents ifNil: [ '' ].
	^ { response code. body isString ifTrue: [ body ] ifFalse: [ body utf8Decoded ]. response headers at: 'Retry-After' ifAbsent: [ nil ] }
]

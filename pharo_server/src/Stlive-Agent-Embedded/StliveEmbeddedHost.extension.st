Extension { #name : 'StliveEmbeddedHost' }

{ #category : '*Stlive-Agent-Embedded' }
StliveEmbeddedHost >> postJson: aString to: aUrl headers: aDictionary within: seconds [

	| headers response |
	headers := aDictionary copy at: 'Content-Type' put: 'application/json'; yourself.
	response := HttpResponse to: 'POST' url: aUrl headers: headers body: aString timeout: seconds.
	^ { response status. response body. response headerAt: 'Retry-After' }
]

"Brings the server in a Pharo image up to the version that a settings file names, then starts it. The file's
path is self or, from the command line, in STLIVE_LAUNCH.
It uses only the class builder and the compiler, which every image has."

| read settings install sources |
read := [ :path | STONJSON fromString: path asFileReference contents ].
settings := read value: (self isString ifTrue: [ self ] ifFalse: [ OSEnvironment current at: 'STLIVE_LAUNCH' ]).
install := [
	| code classes selectors stamp failures attempt pullingUp |
	code := read value: (settings at: 'code').
	failures := OrderedCollection new.
	attempt := [ :className :package :work |
		work on: Error do: [ :error |
			failures add: { className. package. className , ' did not compile (' , error description , ')' }.
			nil ] ].
	"Pharo refuses a slot that a subclass still has. So the server's subclasses give it up first, and then get their values back."
	pullingUp := [ :definition :make |
		| superclass heirs values class |
		superclass := Smalltalk globals at: (definition at: 'superclass') asSymbol.
		heirs := Smalltalk globals at: (definition at: 'name') asSymbol ifPresent: [ :old | old allSubclasses ] ifAbsent: [ #(  ) ].
		values := OrderedCollection new.
		(heirs select: [ :heir | heir package name beginsWith: 'Stlive-' ]) do: [ :heir |
			heir instVarNames do: [ :name |
				((definition at: 'slots') , superclass allInstVarNames includes: name) ifTrue: [
					heir allSubInstancesDo: [ :holder | values add: { holder. name. holder instVarNamed: name } ].
					heir removeSlot: (heir slotNamed: name) ] ].
			heir class instVarNames do: [ :name |
				((definition at: 'class_slots') , superclass class allInstVarNames includes: name) ifTrue: [
					heir withAllSubclassesDo: [ :holder | values add: { holder. name. holder instVarNamed: name } ].
					heir removeClassSlot: (heir class slotNamed: name) ] ] ].
		class := make value: superclass.
		values do: [ :each | each first instVarNamed: each second put: each third ].
		class ].
	classes := (code at: 'classes') collect: [ :each | attempt value: (each at: 'name') value: (each at: 'package') value: [
		pullingUp value: each value: [ :superclass |
			Smalltalk classInstaller make: [ :builder |
				builder
					superclass: superclass;
					name: (each at: 'name') asSymbol;
					layoutClass: (Smalltalk globals at: (each at: 'layout') asSymbol);
					slots: ((each at: 'slots') collect: [ :name | name asSymbol asSlot ]);
					classSlots: ((each at: 'class_slots') collect: [ :name | name asSymbol asSlot ]);
					comment: (each at: 'comment');
					package: (each at: 'package') ] ] ] ].
	classes := classes copyWithout: nil.
	selectors := Set new.
	stamp := DateAndTime now asString.
	(code at: 'methods') do: [ :each | attempt value: (each at: 'class_name') value: (each at: 'package') value: [
		| class |
		class := Smalltalk globals at: (each at: 'class_name') asSymbol.
		(each at: 'class_side') ifTrue: [ class := class class ].
		selectors add: { class name asString. each at: 'selector' }.
		(class compiledMethodAt: (each at: 'selector') asSymbol ifPresent: [ :old | { old sourceCode. old protocolName asString } ] ifAbsent: [ nil ])
			= { each at: 'source'. each at: 'protocol' } ifFalse: [
				"Pharo 14's #compile:classified: would refuse a class that a trimmed image lacks, such as Zinc's."
				class compiler
					source: (each at: 'source');
					protocol: (each at: 'protocol') asSymbol;
					permitUndeclared: true;
					changeStamp: stamp;
					install ] ] ].
	"A failure in a feature turns that off. Any other ends the install."
	(Smalltalk globals at: #StliveFeatures ifAbsent: [ Error signal: failures first last ]) noteInstallFailures: failures.
	(classes flatCollect: [ :each | each extendingPackages ] as: IdentitySet) do: [ :each |
		(Smalltalk globals at: #StlivePharoClassBuild) mendExtensionsOf: each ].
	classes do: [ :each |
		{ each. each class } do: [ :class |
			class selectors do: [ :selector |
				(selectors includes: { class name asString. selector asString }) ifFalse: [ class removeSelector: selector ] ] ] ].
	Smalltalk globals allClasses copy do: [ :each |
		((each package name beginsWith: 'Stlive-') and: [ (classes includes: each) not ]) ifTrue: [ each removeFromSystem ] ].
	Smalltalk globals organization packages asArray do: [ :each |
		((each name beginsWith: 'Stlive-') and: [ each isEmpty ]) ifTrue: [ each removeFromSystem ] ].
	(Smalltalk globals at: #StliveStore) at: 'release' put: (settings at: 'release').
	Smalltalk globals at: #StliveDigest put: (settings at: 'digest') ].

Smalltalk globals at: #StliveServer ifPresent: [ :server | server stop ].
"Pharo 12 would ask for a name, in a dialog, at the first compile."
Smalltalk globals at: #Author ifPresent: [ :author |
	((author respondsTo: #fullNamePerSe) and: [ author fullNamePerSe isEmptyOrNil ]) ifTrue: [ author fullName: 'stlive' ] ].
"Pharo 14 keeps its sources elsewhere."
sources := Smalltalk globals at: #SourcesManager ifPresent: [ :class | class current ] ifAbsent: [ Smalltalk globals at: #SourceFiles ].
"The server is no change of the user's, so it stays out of Epicea's log."
(Smalltalk globals at: #StliveDigest ifAbsent: [ nil ]) = (settings at: 'digest') ifFalse: [
	sources deferFlushDuring: [
		Smalltalk globals at: #EpMonitor ifPresent: [ :monitor | monitor disableDuring: install ] ifAbsent: install ] ].
(settings includesKey: 'port_file')
	ifTrue: [ (Smalltalk globals at: #StliveAttachment) join: settings ]
	ifFalse: [
		[ (Smalltalk globals at: #StliveServer) launch ] on: Error do: [ :error |
			[ (Smalltalk globals at: #StlivePharoNeeds) explainFailedStart ] on: Error do: [ nil ].
			error pass ] ]

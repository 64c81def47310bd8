"""A project with hot spots. Its loops end by the clock, so they take as long on any runtime and machine."""

REPORT = """\
Class { #name : 'Report', #superclass : 'Object', #package : 'Hot', #traits : 'TCounting' }

Report >> buildFor: milliseconds [
	self searchFor: milliseconds * 3 // 4.
	self countFor: milliseconds // 4
]

Report >> searchFor: milliseconds [
	| end names |
	names := Array new: 300 withAll: 1 -> 1.
	end := Time millisecondClockValue + milliseconds.
	[ Time millisecondClockValue < end ] whileTrue: [
		names includes: 0 -> 0 ]
]

Report >> square: aNumber [
	| square |
	square := aNumber * aNumber.
	self cheap.
	^ square
]

Report >> cheap [
	^ self yourself yourself
]

Report >> at: aDepth do: aBlock [
	aDepth = 0 ifTrue: [ ^ aBlock value ].
	^ (self at: aDepth - 1 do: aBlock) yourself
]

Report >> litterFor: milliseconds [
	| end |
	end := Time millisecondClockValue + milliseconds.
	[ Time millisecondClockValue < end ] whileTrue: [
		(1 to: 20000) collect: [ :each | Array new: 8 ] ]
]

Report >> rest [
	(Delay forMilliseconds: 200) wait
]
"""
COUNTING = """\
Trait { #name : 'TCounting', #package : 'Hot' }

TCounting >> countFor: milliseconds [
	| end |
	end := Time millisecondClockValue + milliseconds.
	[ Time millisecondClockValue < end ] whileTrue: [
		1 to: 3000 do: [ :each | each + 1 ] ]
]
"""
REPORT_TEST = """\
Class { #name : 'ReportTest', #superclass : 'TestCase', #package : 'Hot' }

ReportTest >> testBuild [
	self assert: (Report new buildFor: 600) notNil
]

ReportTest >> testRed [
	Report new countFor: 100.
	self assert: 1 equals: 2
]
"""


def line_of(text, source=REPORT):
    [found] = [number for number, each in enumerate(source.splitlines(), 1) if text in each]
    return found


SEARCH = line_of("names includes:")


def plant(workspace):
    workspace.write("src/Hot/package.st", "Package { #name : 'Hot' }\n")
    workspace.write("src/Hot/TCounting.trait.st", COUNTING)
    workspace.write("src/Hot/ReportTest.class.st", REPORT_TEST)
    return workspace.write("src/Hot/Report.class.st", REPORT)

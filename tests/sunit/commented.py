"""A project whose method comments hold examples."""

PRICE = '''\
"
Examples count only in methods: 1 >>> 2
"
Class { #name : 'Price', #superclass : 'Object', #traits : 'TNamed',
	#classVars : [ 'Rate' ], #package : 'Money' }

Price class >> zero [
	"Price zero >>> 0"
	"self >>> Price class"
	^ 0
]

Price >> * aNumber [
	"Price new * 2 >>> 6"
	^ 3 * aNumber
]

Price >> double: aNumber [
	"Answers twice the number."
	"(self new double: 2) >>> 4"
	"| price |
	price := Price new. ""a comment""
	(price double: '""é😀>>>' size) >>> (6 + 6)."
	<note: '> "1 >>> 2"' mark: $">
	"Rate >>> nil"
	| result |
	"Further down, a >>> is prose."
	result := aNumber * 2.
	^ result "1 >>> 2"
]

Price >> halves [
	"Price new halves >>> #( 1 3 )"
	"| one |
	one := '""""""""""""""""' size.
	one / 0.
	one >>> 1"
	^ #( 1 2 )
]

Price >> sloppy [
	"1 max: 2 >>> 2"
	"(1 + >>> 2"
	"total >>> 3"
	"false ifTrue: [ 1 >>> 1 ]"
	"1 >>> 1. 2 >>> 2"
]
'''
FILES = {
    "src/Money/package.st": "Package { #name : 'Money' }\n",
    "src/Money/Price.class.st": PRICE.replace("\n", "\r\n"),
    "src/Money/TNamed.trait.st": """\
Trait { #name : 'TNamed', #package : 'Money' }

TNamed >> title [
	"Price new title >>> 'price'"
	^ 'price'
]
""",
    "src/Money/Integer.extension.st": """\
Extension { #name : 'Integer' }

{ #category : '*Money' }
Integer >> euros [
	"3 euros >>> 300"
	^ self * 100
]
""",
    "src/Money/PriceTest.class.st": """\
Class { #name : 'PriceTest', #superclass : 'TestCase', #package : 'Money' }

PriceTest >> testZero [
	"Price zero >>> 1"
	self assert: Price zero equals: 0
]
""",
}


def line_of(text):
    [found] = [number for number, each in enumerate(PRICE.splitlines(), 1) if text in each]
    return found


def write_commented(workspace):
    for name, text in FILES.items():
        workspace.write(name, text)

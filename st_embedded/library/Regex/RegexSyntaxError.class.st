"
A regular expression is not well-formed.
"
Class {
	#name : 'RegexSyntaxError',
	#superclass : 'Error',
	#category : 'Regex',
	#package : 'Regex'
}

"
A function was given a number for which it is not defined.
"
Class {
	#name : 'DomainError',
	#superclass : 'ArithmeticError',
	#category : 'Numbers',
	#package : 'Numbers'
}

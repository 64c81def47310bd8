"
An arithmetic operation has no answer.
"
Class {
	#name : 'ArithmeticError',
	#superclass : 'Error',
	#category : 'Numbers',
	#package : 'Numbers'
}

"
I get my greeting from a trait.
"
Class {
	#name : 'Host',
	#superclass : 'Object',
	#traits : 'TGreeting',
	#classTraits : 'TGreeting classTrait',
	#category : 'Lab',
	#package : 'Lab'
}

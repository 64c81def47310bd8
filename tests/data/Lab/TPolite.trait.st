"
I pass on another trait's methods.
"
Trait {
	#name : 'TPolite',
	#traits : 'TGreeting',
	#classTraits : 'TGreeting classTrait',
	#category : 'Lab',
	#package : 'Lab'
}

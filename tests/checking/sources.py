CART = "src/Shop/Cart.class.st"


def class_file(*methods, name="Cart", superclass="Object", slots="'items'", protocol="accessing"):
    head = f"Class {{\n\t#name : '{name}',\n\t#superclass : '{superclass}',\n\t#instVars : [ {slots} ],\n"
    head += "\t#category : 'Shop',\n\t#package : 'Shop'\n}\n"
    sides = (f"{name} class >> {e[6:]}" if e.startswith("class ") else f"{name} >> {e}" for e in methods)
    return head + "".join(f"\n{{ #category : '{protocol}' }}\n{each}\n" for each in sides)

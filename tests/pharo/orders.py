"""A Spec window with one of each widget, and an object with one of each view."""

from tests.pharo.support import write_class

FORM = [
    """initializePresenters
    events := OrderedCollection new.
    customer := self newTextInput whenSubmitDo: [ :text | events add: 'submit ' , text ]; yourself.
    secret := self newTextInput bePassword; placeholder: 'Password'; yourself.
    fixed := self newTextInput text: 'as is'; beNotEditable; yourself.
    notes := self newText whenSubmitDo: [ :text | events add: 'save ' , text lines last ]; yourself.
    rush := self newCheckBox label: 'Rush'; yourself.
    size := self newDropList items: #( 1 2 ); display: [ :each | each printString , ' kg' ]; yourself.
    teas := self newList items: (1 to: 3000); display: [ :each | 'Tea ' , each printString ]; yourself.
    orders := self newTable
        addColumn: (SpStringTableColumn title: 'Who' evaluated: #key);
        addColumn: (SpStringTableColumn title: 'Cups' evaluated: #value);
        items: { 'Ada' -> 3. 'Zoë' -> 5. 'Bob' -> 5 };
        contextMenu: [ self newMenu
            addItem: [ :item |
                item name: 'Cancel it'; action: [ self note: orders selection selectedItem key ] ] ];
        whenActivatedDo: [ :selection | events add: 'open ' , selection selectedItem key ];
        yourself.
    kinds := self newTree roots: #( 1 2 ); children: [ :each | { each * 10. each * 10 + 1 } ];
        display: [ :each | 'Kind ' , each printString ]; yourself.
    pages := self newNotebook
        addPageTitle: 'Notes' provider: [ notes ];
        addPageTitle: 'Help' provider: [ self newLabel label: 'Ask us' ];
        yourself.
    bar := self newMenuBar addGroup: [ :group |
        group addItem: [ :file | file name: 'File'; subMenu: (self newMenu
        addItem: [ :item | item name: 'Print'; action: [ self note: 'print' ] ];
        addItem: [ :item | item name: 'Break'; action: [ self fail ] ];
        addItem: [ :item | item name: 'Off'; enabled: false; action: [ self note: 'off' ] ]) ] ].
    send := self newButton icon: (self iconNamed: #smallOk); action: [ self note: 'send' ]; yourself""",
    """defaultLayout
    ^ SpBoxLayout newTopToBottom
        add: bar expand: false;
        add: (SpBoxLayout newLeftToRight add: 'Customer:'; add: customer; add: secret; add: fixed; yourself)
            expand: false;
        add: (SpBoxLayout newLeftToRight add: rush; add: size; add: send; yourself) expand: false;
        add: (SpBoxLayout newLeftToRight add: teas; add: orders; add: kinds; yourself);
        add: pages;
        yourself""",
    "initializeWindow: window\nwindow title: 'Orders'; initialExtent: 700 @ 500",
    "note: text\nevents add: text",
    "fail\n^ 1 / 0",
]
_FORM_SLOTS = "events customer secret fixed notes rush size teas orders kinds pages bar send"

MENU = [
    "initialize\nprices := { 'Sencha' -> 4. 'Assam' -> 3. 'Maté' -> 0 }. built := 0",
    """inspectionPrices: builder
    <inspectorPresentationOrder: 1 title: 'Prices'>
    built := built + 1.
    ^ builder newTable
        addColumn: (SpIndexTableColumn title: '#');
        addColumn: (SpStringTableColumn title: 'Tea' evaluated: #key);
        addColumn: (SpStringTableColumn title: 'Cups for 12' evaluated: [ :each | 12 / each value ]);
        items: prices;
        yourself""",
    """inspectionNumbers
    <inspectorPresentationOrder: 2 title: 'Numbers'>
    ^ SpListPresenter new items: (1 to: 1000000); display: [ :each | 'No. ' , each printString ]; yourself""",
    """inspectionHalves
    <inspectorPresentationOrder: 3 title: 'Endless'>
    ^ SpTreePresenter new roots: #( 1 ); children: [ :each | { each * 2. each * 2 + 1 } ]; yourself""",
    """inspectionCard
    <inspectorPresentationOrder: 4 title: 'Card'>
    ^ SpTextPresenter new text: 'Teas' , String cr , '<b>of the day</b>'; yourself""",
    """inspectionLogo
    <inspectorPresentationOrder: 5 title: 'Logo'>
    ^ SpMorphPresenter new
        morph: (EllipseMorph new color: Color green; extent: 120 @ 80; yourself);
        yourself""",
    "inspectionBroken\n<inspectorPresentationOrder: 6 title: 'Broken'>\n^ self halt",
    "inspectionButton\n<inspectorPresentationOrder: 7 title: 'Button'>\n^ SpButtonPresenter new",
    "inspectionHidden\n<inspectorPresentationOrder: 8 title: 'Hidden'>\n^ SpTextPresenter new",
    "inspectionHiddenContext: context\ncontext active: false",
]


def write_form(workspace):
    write_class(workspace, "src/App", "OrderForm", *FORM, superclass="SpPresenter", slots=_FORM_SLOTS.split())


def write_menu(workspace):
    write_class(workspace, "src/App", "TeaMenu", *MENU, slots=["prices", "built"])

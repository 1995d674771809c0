"""The words of German instructions."""

from padcheck.verifier.codes.languages import DOWN, LEFT, RIGHT, UP, Language
from padcheck.verifier.codes.plan import Filter

_COLOURS = {
    "red": "rot~",
    "orange": "orang~, orangefarben~",
    "yellow": "gelb~",
    "green": "gruen~",
    "blue": "blau~",
    "purple": "lila, violett~",
    "pink": "rosa, pink~",
    "brown": "braun~",
    "grey": "grau~",
}

LANGUAGE = Language(
    # "der" and "des" are not here: they may mean "of".
    articles="die das den dem ein eine einen einem",
    endings=("", "e", "en", "er", "es", "em", "n", "s"),
    numbers="eins zwei drei vier fuenf sechs sieben acht neun zehn elf zwoelf dreizehn vierzehn fuenfzehn sechzehn "
    "siebzehn achtzehn neunzehn zwanzig",
    ordinals="erst~ zweit~ dritt~ viert~ fuenft~ sechst~ siebt~ achte~ neunt~ zehnt~ elft~ zwoelft~",
    phrases={
        (
            "NOISE",
            None,
        ): "bitte, einfach, gib, gebe, gebt, geben, eingeben, einzugeben, eingegeben, angeben, anzugeben, "
        "angegeben, trage, trag, tragt, tragen, eintragen, einzutragen, eingetragen, tippe, tippen, eintippen, "
        "schreibe, schreib, schreibt, schreiben, geschrieben, aufschreiben, notiere, notieren, notiert, nenne, nennen, "
        "lies, lese, lest, lesen, gelesen, ablesen, abgelesen, zu lesen, nimm, nehmen, uebernehmen, sie, du, ihr, man, "
        "ich, mir, es, ist, sind, wird, werden, wurde, wurden, muss, muessen, soll, sollen, lautet, besteht, "
        "bestehend, ergibt, ergeben, ergibt sich, bilden, bildet, sich, gesucht, gefragt, benoetigt, brauche, "
        "loesungscode~, loesungs code, code, antwort, loesungswort, loesungsschluessel, als loesungscode, als code, "
        "als loesung, als antwort, fuer loesungscode, fuer code, der loesungscode, der code, fertig~, geloest~, "
        "ausgefuellt~, wie ueblich, wie immer, wie gewohnt, ueblich~, normal~, gewohnt~, zusammen, "
        "genau, direkt, unmittelbar, ganz, noch, auch, dabei, wobei, ebenfalls, wieder, inhalt~, folgend~, "
        "reihenfolge, richtung, ziffernfolge, zahlenfolge, welche~, deren, diese~, jene~, diejenigen, stehen, steht, "
        "stehend~, befinden, befindet, bzw, beziehungsweise, hinweis, verlaufend, gehend, hin, dort, "
        "sodass, seite, also, reicht, genuegt, enthalten sind",
        ("ASIDE", None): "danke, dankeschoen, vielen dank, danke fuers loesen, fuers loesen, fuers mitmachen, "
        "fuers raetseln, viel spass, viel erfolg, viel glueck, beim loesen, beim raetseln, beim knobeln, sonst nichts, "
        "hintereinander, nacheinander, aneinander, aneinandergereiht, aneinandergehaengt, hintereinander weg, "
        "hintereinandergeschrieben, zusammengeschrieben, zusammenhaengend, am stueck, in stueck, der reihe nach, "
        "in dieser reihenfolge, in genau dieser reihenfolge, in der angegebenen reihenfolge, "
        "in der genannten reihenfolge, in angegebener reihenfolge, als zahl, als lange zahl, als einzige zahl, "
        "als zeichenkette, als ziffernfolge, fortlaufend, ungetrennt",
        ("ONLY", None): "nur, lediglich, ausschliesslich, aber nur, jedoch nur, davon nur, bloss",
        ("AXIS", "row"): "zeile~, reihe~, z, r, zeile nr, zeile nummer, reihe nr, reihe nummer, waagerecht~ reihe",
        ("AXIS", "column"): "spalte~, s, sp, c, spalte nr, spalte nummer, senkrecht~ reihe",
        ("BOX", None): "box, boxen, block~, bloecke~, kasten, kaesten, box nr, block nr",
        ("REGION", None): "region~, gebiet~, bereich~",
        ("DIAGONAL", 0): "diagonal~",
        ("DIAGONAL", 1): "hauptdiagonale~, fallend~ diagonale~, negativ~ diagonale~",
        ("DIAGONAL", -1): "nebendiagonale~, gegendiagonale~, antidiagonale~, steigend~ diagonale~, positiv~ diagonale~",
        ("CORNER", None): "ecke~, eckfeld~, eckfeldern, eckzelle~, eckziffer~, eckzahl~",
        ("GRID", None): "gitter~, raetsel~, sudoku~, loesung, diagramm~, raster~, spielfeld~, inner~, loesungsgitter~",
        ("DIGIT", "digit"): "ziffer, eintrag, wert",
        ("DIGIT", "cell"): "feld, feldes, zelle",
        ("DIGITS", "digit"): "ziffern, eintraege~, werte~, zeichen, stellen, stellig~",
        ("DIGITS", "number"): "zahl, zahlen",
        ("AMOUNT", None): "zahl der, zahl von",
        ("TOTAL", None): "insgesamt, gesamt, lang",
        ("COUNT", None): "zaehlen, zaehlt",
        ("DIGITS", "cell"): "felder~, zellen, kaestchen",
        ("LENGTH", 4): "vierstellig~",
        ("LENGTH", 6): "sechsstellig~",
        ("LENGTH", 8): "achtstellig~",
        ("LENGTH", 9): "neunstellig~",
        ("LENGTH", 12): "zwoelfstellig~",
        ("LENGTH", 18): "achtzehnstellig~",
        ("PLACE", None): "position~, stelle",
        ("ORDINAL", 7): "siebent~",
        ("ORDINAL", -1): "letzt~",
        ("ORDINAL", -2): "vorletzt~, zweitletzt~",
        ("ORDINAL", -3): "drittletzt~, vorvorletzt~",
        ("ORDINAL", -4): "viertletzt~",
        ("END", None): "ende",
        ("SIDE", UP): "oben, ober~, oberst~",
        ("SIDE", DOWN): "unten, untere~, unterst~",
        ("SIDE", LEFT): "link~, linkest~, aeusserst~ link~",
        ("SIDE", RIGHT): "recht~, rechtest~, aeusserst~ recht~",
        ("MIDDLE", None): "mitte, mittler~, mittelst~, zentral~, mittig~, zentrum",
        ("HEADING", RIGHT): "v l n r, vlnr, l n r, l r, waagerecht, waagrecht",
        ("HEADING", LEFT): "v r n l, vrnl, r n l, r l",
        ("HEADING", DOWN): "v o n u, vonu, o n u, abwaerts, runter, herunter, hinunter, senkrecht",
        ("HEADING", UP): "v u n o, vuno, u n o, aufwaerts, hoch, hinauf",
        ("HEADING", "reading"): "zeilenweise, reihenweise, zeile fuer zeile, reihe fuer reihe, leserichtung, "
        "lesereihenfolge, vorwaerts",
        ("HEADING", "columns"): "spaltenweise, spalte fuer spalte",
        ("HEADING", "reverse"): "rueckwaerts, umgekehrt~, von hinten nach vorn~, von hinten",
        ("HEADING", "clockwise"): "uhrzeigersinn",
        ("HEADING", "anticlockwise"): "gegen uhrzeigersinn, entgegen uhrzeigersinn, gegenuhrzeigersinn",
        ("IN", None): "in, im, der, des, einer, eines, aus, auf, an, am, bei, beim, fuer, entlang",
        ("INSIDE", None): "innerhalb",
        ("FROM", None): "von, vom",
        ("COUNTING", None): "gezaehlt",
        ("START", None): "beginnend, beginnend mit, beginnend bei, beginnend in, beginnend von, angefangen bei, "
        "angefangen mit, ausgehend von, startend, start, beginne mit, beginne, beginnen, startend bei, startend in",
        ("TO", None): "nach, bis, bis zu~, zur, zum, zu, bis einschliesslich",
        ("AND", None): "und, sowie, plus, u, zusammen mit",
        ("OR", None): "oder",
        ("THEN", None): "dann, danach, gefolgt von, gefolgt vom, anschliessend, darauf, daraufhin, dahinter, zuletzt, "
        "schliesslich, abschliessend, zum schluss, im anschluss, im anschluss daran, als naechstes, hinterher",
        ("FIRSTLY", None): "zuerst, erst, zunaechst, als erstes",
        ("THAT_IS", None): "d h, dh, naemlich, heisst, sprich",
        ("EXAMPLE", None): "z b, zb, zum beispiel, beispiel, bsp, beispielsweise, bspw, etwa, wie, format, im format, "
        "in der form, nach muster, muster, wie in, etwa so",
        ("ALL", None): "all~, ganze~, gesamte~, komplett~, vollstaendig~, saemtlich~",
        ("EACH", None): "jede~, jeweils, je, immer, pro, jeglich~",
        ("BOTH", 2): "beide~",
        ("THEM", None): "ihnen, teile~, voneinander",
        ("HOLDING", None): "zu der",
        ("HELD", None): "enthaelt, enthalten",
        ("WITH", None): "mit, durch, mittels, verwende, verwenden, benutze, als",
        ("INCLUDING", None): "inklusive, inkl, einschliesslich, samt",
        ("NOT", None): "nicht",
        ("NO", None): "kein~",
        ("OFF", None): "abseits",
        ("OUTSIDE", None): "ausserhalb, aeusser~, aussen",
        ("WITHOUT", None): "ohne, ausser, ueberspringe, lass, mit ausnahme",
        ("IGNORING", None): "ignoriere",
        ("SKIPPED", None): "auslassen, ausgelassen, weglassen, weggelassen, ueberspringen, uebersprungen, ignorieren, "
        "ignoriert, ausgenommen, entfallen, zaehlen nicht, nicht mitzaehlen, nicht eingeben",
        ("CLUES", None): "hinweise~, rand, aussenhinweise~, randhinweise~, randzahlen, randfelder~",
        ("MEETS", None): "besucht~, durchlaufen~, durchlaeuft, laeuft, verlaeuft, fuehrt, geht, liegt, liegen, "
        "liegend~, gehoert, gehoeren, gehoerend~, teil, belegt~, bedeckt~, kontrolliert~, beherrscht~, benutzt~, "
        "markiert~, hinterlegt~",
        ("LAYER", Filter("shading")): "gefaerbt~, eingefaerbt~, schattiert~, geschwaerzt~, schwarz~, dunkl~, "
        "schraffiert~",
        ("LAYER", Filter("shading", on=False)): "ungefaerbt~, unschattiert~, ungeschwaerzt~, weiss~",
        ("CELLS_OF", Filter("shading")): "schwarzfeld~, schwarzfeldern",
        ("CELLS_OF", Filter("shading", on=False)): "weissfeld~, weissfeldern",
        ("CELLS_OF", Filter("loop")): "rundwegfelder~, rundwegsfelder~, rundwegziffern, rundwegzellen, "
        "schleifenfelder~, schleifenziffern, schleifenzellen",
        ("CELLS_OF", Filter("snake")): "schlangenfelder~, schlangenziffern, schlangenzellen, schlangenzahlen",
        ("CELLS_OF", Filter("@circle")): "kreisfelder~, kreisziffern",
        ("CELLS_OF", Filter("@cage")): "kaefigfelder~, kaefigziffern, kaefigzellen",
        ("THING", Filter("shading")): "faerbung, schattierung, schwaerzung, farbe~, einfaerbung",
        ("THING", Filter("loop")): "rundweg~, schleife, loop~",
        ("THING", Filter("snake")): "schlange~",
        ("THING", Filter("path")): "pfad~, weges",
        ("LAYER", Filter("@circle")): "eingekreist~, umkreist~, eingekringelt~",
        ("THING", Filter("@circle")): "kreis~",
        ("THING", Filter("@cage")): "kaefig~, killerkaefig~, killer kaefig~",
        ("THING", Filter("@line")): "linie~",
        ("THING", Filter("@thermometer")): "thermometer~, thermo~",
        ("LAYER", Filter("@given")): "vorgegeben~, vorgaben",
        ("PARITY", 1): "ungerade~",
        ("PARITY", 0): "gerade~",
        **{("COLOUR", name): phrases for name, phrases in _COLOURS.items()},
        ("SIGN", "/"): "schraegstrich, slash",
        ("SIGNS", "/"): "schraegstriche~",
        ("SIGN", "-"): "bindestrich, minus, minuszeichen, strich, gedankenstrich",
        ("SIGNS", "-"): "bindestriche~, striche~",
        ("SIGN", ","): "komma, beistrich",
        ("SIGNS", ","): "kommas, kommata",
        ("SIGN", ";"): "semikolon~, strichpunkt",
        ("SIGN", ":"): "doppelpunkt~",
        ("SIGN", "."): "punkt",
        ("SIGNS", "."): "punkte~",
        ("SIGN", " "): "leerzeichen, leerstelle~",
        ("SIGN", "_"): "unterstrich~",
        ("SIGN", "+"): "pluszeichen",
        ("COMMA_PARTED", ","): "kommagetrennt~, kommasepariert~",
        ("SEPARATOR", None): "trennzeichen, als trennzeichen, trennung, trenner, luecke~, abstand, abstaende, "
        "zwischenraum, zwischenraeume, satzzeichen, sonderzeichen, sonstig~ zeichen, weiter~ zeichen, "
        "ander~ trennzeichen, sonstig~ trennzeichen",
        (
            "PUT",
            None,
        ): "setze, setzen, setzt, gesetzt, einfuegen, fuege, fuegen, eingefuegt, kommt, markiere, markieren",
        ("PARTED", None): "getrennt, trenne, trennen, trennt, abgetrennt, verbunden, unterteilt, zu trennen",
        ("BETWEEN", None): "zwischen, dazwischen",
        ("WHEN", None): "wenn, wo, sobald, immer wenn, jedes mal, jedesmal, ueberall, falls",
        ("CHANGE", None): "wechsel~, wechselt, aendert, aenderung, grenze~, uebergang~, verschieden~, "
        "unterschiedlich~, neu~, ander~, beginnt, ueberschritten",
        ("CHANGE_OF", "regions"): "gebietsgrenze~, regionsgrenze~, regionengrenze~, gebietswechsel~, regionswechsel~, "
        "regionenwechsel~, blockgrenze~, boxgrenze~, bereichsgrenze~",
        ("CHANGE_OF", "shading"): "farbwechsel~, faerbungswechsel~",
        ("NEIGHBOURING", None): "benachbart~, aufeinanderfolgend~, einzeln~",
        ("GROUP", None): "gruppe~, abschnitt~",
    },
)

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
    fillers="die das den dem ein eine einen einem direkt unmittelbar bitte einfach genau",
    list_words="und u dann danach anschliessend zuletzt schliesslich bis einschliesslich sowie plus",
    endings=("", "e", "en", "er", "es", "em", "n", "s"),
    numbers="eins zwei drei vier fuenf sechs sieben acht neun zehn elf zwoelf dreizehn vierzehn fuenfzehn sechzehn "
    "siebzehn achtzehn neunzehn zwanzig",
    ordinals="erst~ zweit~ dritt~ viert~ fuenft~ sechst~ siebt~ acht~ neunt~ zehnt~ elft~ zwoelft~",
    phrases={
        ("NOISE", None): (
            "abgelesen, ablesen, abschreiben, abtippen, abzulesen, achtung, als antwort, als code, als eingabe, "
            "als loesung, als loesungscode, als loesungscode verwenden, als nachweis, also, aneinanderhaengen, "
            "angeben, angegeben, anhaengen, antwort, anzugeben, aufschreiben, auftreten, befinden, befindet, "
            "befindlich~, bekommst, benoetige, benoetigt, bestehend, besteht, betrachte, beziehungsweise, bilden, "
            "bildet, brauche, brauchst, braucht, bzw, code, dabei, daraus, darin, davon, dazu, dein, deine, deiner, "
            "denen, der code, der loesungscode, deren, dessen, diejenigen, dienen, dient, diesmal, dies~, doch, dort, "
            "du, eben, eingabe, eingeben, eingegeben, einsenden, eintippen, eintragen, einzugeben, einzutragen, "
            "enthalten sind, entnehmen, er, ergeben, ergibt, ergibt sich, erhaelt, erhaeltst, es, euer, eure, fertig~, "
            "folgen, folgend~, folgt, fuer code, fuer loesungscode, ganz, gebe, geben, gebildet, gebt, gefragt, "
            "gehend, gelesen, geloest~, genuegt, gerne, geschrieben, gesucht, gewuenscht, gib, gilt, haenge, "
            "haette gern, halt, hier, hin, hinschreiben, hinweis, ich, ihr, ihre, ihrer, im portal, inhalt~, ist, ja, "
            "jen~, jetzt, kann, kannst, lauten, lautet, lese, lesen, lest, lieb~ loeser, lies, loesungs code, "
            "loesungscode~, loesungsschluessel, loesungswort, man, mir, moechte, muessen, muss, musst, natuerlich, "
            "nehmen, nenne, nennen, nimm, noch, notiere, notieren, notiert, nun, reicht, reihenfolge, richtung, "
            "schicke, schlicht, schon, schreib, schreibe, schreiben, schreibt, seite, setzt sich, sich, sie, sind, so, "
            "sodass, soll, sollen, sollst, sorgfaeltig, stehen, stehend~, steht, suche, tipp, tippe, tippen, tippt, "
            "trag, trage, tragen, tragt, uebernehmen, uebernimm, uebertrage, uebertragen, um code zu erhalten, "
            "um loesungscode zu erhalten, uns, unveraendert, verlangt, verlaufend, vorkommen, waehle, was, welch~, "
            "werden, wichtig, wie gewohnt, wie immer, wie lauten, wie lautet, wie sie dastehen, wie ueblich, "
            "wir, wird, wobei, wurde, wurden, zahlenfolge, ziffernfolge, zu lesen, zu nehmen, zu notieren, "
            "zu schreiben, zum eintragen, zur kontrolle, zusammen, zusammengesetzt"
        ),
        ("ASIDE", None): (
            "als einzige zahl, als lange zahl, als zahl, als zeichenkette, als ziffernfolge, als ziffernkette, "
            "am stueck, aneinander, aneinandergefuegt, aneinandergehaengt, aneinandergereiht, beim knobeln, "
            "beim loesen, beim raetseln, besten dank, danke, danke fuers loesen, danke schoen, danke sehr, "
            "dankeschoen, der reihe nach, durchgehend, fortlaufend, fuers loesen, fuers mitmachen, fuers raetseln, "
            "glueckwunsch, gut gemacht, hallo, herzlichen dank, herzlichen glueckwunsch, hintereinander, "
            "hintereinander weg, hintereinandergeschrieben, in angegebener reihenfolge, in aufgefuehrter reihenfolge, "
            "in der angegebenen reihenfolge, in der genannten reihenfolge, in dieser reihenfolge, in folge, "
            "in genannter reihenfolge, in stueck, lueckenlos, mehr nicht, nacheinander, nichts weiter, sonst nichts, "
            "ungetrennt, viel erfolg, viel freude, viel glueck, viel spass, viel vergnuegen, vielen dank, "
            "zusammengeschrieben, zusammenhaengend"
        ),
        ("CHAT", None): (
            "bewerten, bewertung~, bist, dir, du fertig, erst~ raetsel~, erst~ sudoku~, euch, feedback, freue, freuen, "
            "gefaellt, gefallen, gemacht, haben, habt, hast, hat, hinterlasst, hinterlass~, hoffe, hoffentlich, "
            "knobeln, kommentar~, loesen, mein~, mich, nach loesen, nachdem, raetseln, rueckmeldung~, seid, spass, "
            "ueber, wuensche, wuerde"
        ),
        ("TWICE", None): "doppelt, zwei mal, zweimal",
        ("SHARED", None): "gemeinsam~, kreuzungsfeld~, kreuzungspunkt~, schnittfeld~, schnittpunkt~",
        ("QUALITY", None): "normal~, ausgefuellt~, ueblich~, eingetragen~, gewohnt~",
        ("SAME", None): "ebenso, genauso, dasselbe fuer, analog",
        ("SAME", "HEADING"): "gleich~ richtung, derselben richtung, selb~ richtung",
        ("THAT", None): "derselb~, dieselb~, desselben, demselben, selb~, gleich~",
        ("BUT", None): "aber, jedoch",
        ("ALSO", None): "auch, ebenfalls",
        ("ONLY", None): "nur, lediglich, ausschliesslich, aber nur, jedoch nur, davon nur, bloss",
        ("AXIS", "row"): "zeile, reihe, z, r, zeile nr, zeile nummer, reihe nr, reihe nummer, waagerecht~ reihe",
        ("AXES", "row"): "zeilen, reihen",
        ("AXIS", "column"): "spalte, s, sp, c, spalte nr, spalte nummer, senkrecht~ reihe",
        ("AXES", "column"): "spalten",
        ("BOX", None): "box, boxen, block~, bloecke~, kasten, kaesten, box nr, block nr",
        ("REGION", None): "region~, gebiet~, bereich~",
        ("DIAGONAL", 0): "diagonal~",
        ("DIAGONAL", 1): "hauptdiagonale~, fallend~ diagonale~, negativ~ diagonale~",
        ("DIAGONAL", -1): "nebendiagonale~, gegendiagonale~, antidiagonale~, steigend~ diagonale~, positiv~ diagonale~",
        ("CORNER", None): "ecke~, eckfeld~, eckfeldern, eckzelle~, eckziffer~, eckzahl~",
        ("GRID", None): "gitter~, raetsel~, sudoku~, loesung, diagramm~, raster~, spielfeld~, inner~, loesungsgitter~",
        ("DIGIT", "digit"): "ziffer, eintrag",
        ("DIGIT", "value"): "wert, wertes, zellwert, zellenwert",
        ("DIGITS", "value"): "werte~, zellwerte~, zellenwerte~",
        ("DIGIT", "cell"): "feld, feldes, zelle",
        ("DIGITS", "digit"): "ziffern, eintraege~, zeichen, stellen, stellig~",
        ("DIGIT", "number"): "zahl",
        ("DIGITS", "number"): "zahlen",
        ("HOW_MANY", None): "anzahl~, anzahl~ der, anzahl~ an, anzahl~ von, wie viel~, wieviel~, zaehle",
        ("LETTERS", None): "buchstabe~",
        ("OTHERWISE", None): "sonst, ansonsten, andernfalls, uebrig~, restlich~, rest, alle anderen, alle andere",
        ("INSTEAD", None): "statt, anstatt, anstelle, anstelle von, ersetze, ersetzen, ersetzt, bedeutet",
        ("REPEAT", None): "wiederhole",
        ("BULB", None): "kugel, kolben, der kugel",
        (
            "RIM",
            None,
        ): "rand, randes, randfeld~, randfeldern, randzellen, aussenrand, gitterrand, aeusser~ ring~, rahmen",
        ("DOUBLING", None): "verdopplung~, verdoppelung~",
        ("QUESTION_MARKS", None): "fragezeichen",
        ("SEEN", None): "gesehen, aus gesehen, betrachtet",
        ("MISSING", None): "fehlend~, unbekannt~, ermittelt~, gefunden~, versteckt~",
        ("LAYER", Filter("@empty")): "leer~, unausgefuellt~",
        ("CELLS_OF", Filter("@empty")): "leerfeld~, leerfeldern, leerzellen, felder~ ohne ziffer~, zellen ohne ziffer~",
        ("CELLS_OF", Filter("@empty", on=False)): "felder~ mit ziffer~, zellen mit ziffer~",
        ("MEETS", "encloses"): "umschlossen~, eingeschlossen~, umschliesst, einschliesst",
        ("HEADING", "boxes"): "blockweise, boxweise, boxenweise, block fuer block, box fuer box, kasten fuer kasten",
        ("CLUES", "sandwich"): "sandwichsumme~, sandwich summe~, sandwich hinweis~, sandwichhinweis~",
        ("CLUES", "skyscraper"): "hochhaushinweis~, hochhaus hinweis~, hochhauszahl~, wolkenkratzer hinweis~",
        ("CLUES", "x_sum"): "x summe~",
        ("AMOUNT", None): "zahl der, zahl von",
        ("UNKNOWN", None): "richtung aendert, richtung wechselt, und rueckwaerts, auch rueckwaerts",
        ("LENGTH_OF", None): "laenge, gesamtlaenge",
        ("TOTAL", None): "insgesamt, gesamt, lang",
        ("COUNT", None): "zaehlen, zaehlt",
        ("PLAYER", None): "spielerin, spieler~, team~",
        ("DIGITS", "cell"): "felder~, zellen, kaestchen",
        ("LENGTH", 4): "vierstellig~",
        ("LENGTH", 6): "sechsstellig~",
        ("LENGTH", 8): "achtstellig~",
        ("LENGTH", 9): "neunstellig~",
        ("LENGTH", 12): "zwoelfstellig~",
        ("LENGTH", 18): "achtzehnstellig~",
        ("PLACE", None): "position~, stelle",
        ("NUMBER", 27): "siebenundzwanzig",
        ("ORDINAL", 7): "siebent~",
        ("ORDINAL", -1): "letzt~",
        ("ORDINAL", -2): "vorletzt~, zweitletzt~",
        ("ORDINAL", -3): "drittletzt~, vorvorletzt~",
        ("ORDINAL", -4): "viertletzt~",
        ("END", None): "ende",
        ("SIDE", UP): "oben, ober~, oberst~, oberhalb, ueber gitter",
        ("SIDE", DOWN): "unten, unter~, unterst~, unterhalb, unter gitter",
        ("SIDE", LEFT): "link~, linkest~, aeusserst~ link~",
        ("SIDE", RIGHT): "recht~, rechtest~, aeusserst~ recht~",
        ("SIDE", (2, 0)): "zweitunterst~",
        ("SIDE", (-2, 0)): "zweitoberst~",
        ("MIDDLE", None): "mitte, mittler~, mittelst~, zentral~, mittig~, zentrum",
        ("HEADING", RIGHT): "horizontal, l n r, l r, v l n r, vlnr, waagerecht, waagrecht",
        ("HEADING", LEFT): "v r n l, vrnl, r n l, r l",
        ("HEADING", DOWN): "abwaerts, herunter, hinunter, o n u, runter, v o n u, vonu",
        ("UPRIGHT", None): "senkrecht, vertikal",
        ("HEADING", UP): "v u n o, vuno, u n o, aufwaerts, hoch, hinauf",
        ("HEADING", "reading"): (
            "lesereihenfolge, leserichtung, reihe fuer reihe, reihenweise, vorwaerts, wie in buch, zeile fuer zeile, "
            "zeile um zeile, zeilenweise"
        ),
        ("HEADING", "columns"): "spaltenweise, spalte fuer spalte",
        ("HEADING", "reverse"): "rueckwaerts, umgekehrt~, von hinten nach vorn~, von hinten",
        ("OPPOSITE", None): "andersherum, andersrum, entgegengesetzt~, gegenrichtung",
        ("HEADING", "clockwise"): "uhrzeigersinn",
        ("HEADING", "anticlockwise"): "gegen uhrzeigersinn, entgegen uhrzeigersinn, gegenuhrzeigersinn",
        ("IN", None): "in, im, der, des, einer, eines, aus, auf, an, am, bei, beim, fuer, entlang",
        ("INSIDE", None): "innerhalb, im inneren, im innern",
        ("FROM", None): "von, vom",
        ("COUNTING", None): "gezaehlt",
        ("ORDERED", None): "angeordnet, geordnet",
        ("START", None): (
            "angefangen bei, angefangen mit, ausgehend von, beginne, beginne mit, beginnen, beginnend, beginnend bei, "
            "beginnend in, beginnend mit, beginnend von, start, startend, startend bei, startend in"
        ),
        ("TO", None): "bis, bis einschliesslich, bis zu~, zu, zum, zur",
        ("TO", "towards"): "nach",
        ("AND", None): "und, sowie, u, zusammen mit",
        ("AND", "plus"): "plus",
        ("AGAIN", None): "wieder",
        ("OR", None): "oder",
        ("THEN", None): (
            "abschliessend, als letztes, als naechstes, als zweites, anschliessend, dahinter, danach, dann, "
            "daran anschliessend, darauf, daraufhin, es folgt, gefolgt vom, gefolgt von, hierauf, hinterher, "
            "im anschluss, im anschluss daran, nachfolgend, schliesslich, sodann, zuletzt, zum abschluss, "
            "zum schluss"
        ),
        ("PRECEDED", None): "davor, vorher, zuvor",
        ("FIRSTLY", None): "zuerst, erst, zunaechst, als erstes",
        ("THAT_IS", None): "d h, dh, naemlich, heisst, sprich",
        ("EXAMPLE", None): (
            "beispiel, beispielsweise, bsp, bspw, etwa, etwa so, format, im format, in der form, muster, nach muster, "
            "wie, wie in, z b, zb, zum beispiel"
        ),
        ("ALL", None): "all~, saemtlich~",
        ("ALL", "whole"): "ganz~, gesamt~, komplett~, vollstaendig~",
        ("EACH", None): "jed~, jeweils, je, immer, pro, jeglich~",
        ("BOTH", 2): "beid~",
        ("THEM", None): "ihnen, teile~, voneinander",
        ("HOLDING", None): "zu der",
        ("HELD", None): "enthaelt, enthalten",
        ("WITH", None): "mit, durch, mittels, verwende, verwenden, benutze, als",
        ("INCLUDING", None): "einschliesslich, inkl, inklusive, nicht bloss, nicht lediglich, nicht nur, samt",
        ("NOT", None): "nicht",
        ("NO", None): "kein~",
        ("OFF", None): "abseits",
        ("OUTSIDE", None): "ausserhalb, aussen",
        ("WITHOUT", None): "ohne, ueberspringe",
        ("OUTSIDE", "outer"): "aeusser~",
        ("WITHOUT", "except"): "ausser, mit ausnahme",
        ("IGNORING", None): "ignoriere, ohne ruecksicht auf, unabhaengig von, unabhaengig von der, ungeachtet",
        ("IRRELEVANT", None): "egal, irrelevant, spielen keine rolle, spielt keine rolle, unwichtig",
        ("SKIPPED", None): (
            "ausgelassen, ausgenommen, auslassen, entfallen, ignorieren, ignoriert, nicht eingeben, nicht erlaubt, "
            "nicht mitzaehlen, nicht noetig, sind nicht erlaubt, sind nicht noetig, ueberspringen, uebersprungen, "
            "weggelassen, weglassen, zaehlen nicht"
        ),
        ("LEAVE", None): "lass, lasse, lassen",
        ("OUT", None): "weg",
        ("PARTICLE", None): "ab",
        ("CLUES", None): (
            "aussenhinweise~, aussenzahlen, hinweise~, hinweise~ am rand, hinweiszahlen, "
            "randhinweise~, randzahlen, zahlen am rand"
        ),
        ("HIGHLIGHTED", None): "durch pfeil markiert~, hervorgehoben~, mit pfeil markiert~",
        ("MEETS", None): (
            "bedeckt~, beherrscht~, belegt~, benutzt~, besitzt, erobert~, gewinnt, gewonnen~, hinterlegt~, "
            "kontrolliert~, markiert~, teil, unter der kontrolle, unter kontrolle"
        ),
        ("MEETS", "moves"): (
            "besetzt~, besucht~, durchlaeuft, durchlaufen~, durchquert~, fuehrt, geht, laeuft, passiert, verlaeuft"
        ),
        ("MEETS", "lies"): "gehoeren, gehoerend~, gehoerig~, gehoert, liegen, liegend~, liegt",
        ("LAYER", Filter("shading")): (
            "dunkl~, eingefaerbt~, gefaerbt~, geschwaerzt~, schattiert~, schraffiert~, schwarz~"
        ),
        ("LAYER", Filter("shading", on=False)): "ungefaerbt~, unschattiert~, ungeschwaerzt~, weiss~",
        ("CELLS_OF", Filter("shading")): "schwarzfeld~, schwarzfeldern",
        ("CELLS_OF", Filter("shading", on=False)): "weissfeld~, weissfeldern",
        ("CELLS_OF", Filter("loop")): (
            "rundwegfelder~, rundwegsfelder~, rundwegzellen, rundwegziffern, schleifenfelder~, schleifenzellen, "
            "schleifenziffern"
        ),
        ("CELLS_OF", Filter("snake")): "schlangenfelder~, schlangenziffern, schlangenzellen, schlangenzahlen",
        ("CELLS_OF", Filter("@circle")): "kreisfelder~, kreisziffern",
        ("CELLS_OF", Filter("@cage")): "kaefigfelder~, kaefigziffern, kaefigzellen",
        ("THING", Filter("shading")): "faerbung, schattierung, schwaerzung, farbe~, einfaerbung",
        ("THING", Filter("loop")): "rundweg~, schleife, loop~",
        ("THING", Filter("snake")): "schlange~",
        ("LAYER", Filter("doublers")): "verdoppelt~",
        ("CELLS_OF", Filter("doublers")): "verdoppler, verdopplern, verdopplerzellen, verdopplerfelder~",
        ("THING", Filter("path")): "pfad~, weges",
        ("LAYER", Filter("control", on=False)): "neutral~, unkontrolliert~",
        ("LAYER", Filter("@circle")): "eingekreist~, umkreist~, eingekringelt~",
        ("THING", Filter("@circle")): "kreis~",
        ("THING", Filter("@cage")): "kaefig~, killerkaefig~, killer kaefig~",
        ("THING", Filter("@line")): "linie~",
        ("THING", Filter("@thermometer")): "thermometer~, thermo~",
        ("LAYER", Filter("@given")): "vorgegeben~, vorgaben",
        ("PARITY", 1): "ungerad~",
        ("PARITY", 0): "gerad~",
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
        ("SIGN", " "): "leer, leerstelle~, leerzeichen",
        ("SIGN", "_"): "unterstrich~",
        ("SIGN", "+"): "pluszeichen",
        ("COMMA_PARTED", ","): "kommagetrennt~, kommasepariert~",
        ("SEPARATOR", None): (
            "abstaende, abstand, als trennzeichen, luecke~, satzzeichen, sonderzeichen, trenner, trennung, "
            "trennzeichen, zwischenraeume, zwischenraum"
        ),
        ("SEPARATOR", "other"): (
            "ander~ trennzeichen, ander~ zeichen, sonstig~ trennzeichen, sonstig~ zeichen, weiter~ trennzeichen, "
            "weiter~ zeichen"
        ),
        ("PUT", None): (
            "einfuegen, eingefuegt, eingesetzt, einsetzen, einzufuegen, fuege, fuegen, gekennzeichnet, gesetzt, "
            "kennzeichnen, kommt, markiere, markieren, setze, setzen, setzt"
        ),
        ("PARTED", None): "getrennt, trenne, trennen, trennt, abgetrennt, verbunden, unterteilt, zu trennen",
        ("BETWEEN", None): "zwischen, dazwischen",
        ("WHEN", None): "wenn, wo, sobald, immer wenn, jedes mal, jedesmal, ueberall, falls",
        ("CHANGE", None): (
            "aendern, aendert, aenderung, ander~, grenze~, neu~, nicht im gleichen, nicht im selben, nicht zum selben, "
            "uebergang~, ueberquert, ueberschritten, unterschiedlich~, verschieden~, wechseln, wechselt, wechsel~"
        ),
        ("CHANGE", "one way"): "anfaengt, beginnt, betreten, betritt, endet, verlaesst, verlassen",
        ("CHANGE_OF", "regions"): (
            "bereichsgrenze~, blockgrenze~, boxgrenze~, dick~ linie~, fett~ linie~, gebietsgrenze~, gebietswechsel~, "
            "regionengrenze~, regionenwechsel~, regionsgrenze~, regionswechsel~"
        ),
        ("CHANGE_OF", "control"): "kontrolle wechselt, kontrollwechsel~",
        ("CHANGE_OF", "shading"): "farbwechsel~, faerbungswechsel~",
        ("NEIGHBOURING", None): "benachbart~, aufeinanderfolgend~, einzeln~",
        ("GROUP", None): "gruppe~, abschnitt~",
    },
)

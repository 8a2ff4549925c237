"""What the coach values. `evaluation` and `tree` say what each weight counts.

The numbers are tuned together and many overlap, so one alone says little. Each difficulty has a
value for the first and the fifth of the game's six stages, with a straight line between them, and
one for the last, when the stock is gone. `step` is how far the tuner nudges the weight.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Final

from engine.cards import DIFFICULTIES

DEALS: Final = 5
ANCHORS: Final = 3

TABLE: Final = """
#                                      1 suit                2 suits                4 suits
# name                step    first  fifth   last    first  fifth   last    first  fifth   last
# Each column
column                 200    -2054  -4003  -2688    -2420  -4380  -2825    -2366  -4162  -2742
card                    50     -304   -621   -907     -344   -610   -879     -360   -649   -913
hidden                 150    -3174  -1910  -1203    -3478  -2211  -1481    -3488  -2222  -1390
any_hidden             200     -197   -518   -899      -25   -367   -960      -16   -376   -808
root_hidden            200    -1547  -1804   -461    -1699  -2078   -513    -1641  -1930   -465
turning                200     1292   2025   2158     1525   2452   2432     1483   2313   2344
top_rank                80     -272   -109    354     -214      2    331     -216     -1    291
top_ace                120     -482   -284   -821     -610   -482   -754     -582   -459   -752
top_demand             140     -915    166     93    -1038    -53   -384    -1029    -12   -305
head_king              150     -800   -699   -622     -917   -837   -836     -817   -684   -643
head_surplus            50       26    -96   -202       -9   -103   -204       -4   -106   -193
head_supply            140      162    298    206      297    440    119      260    413     34
# Each run
run_squared             40      492    419    542      482    359    572      492    377    586
ready_run_squared       40      -70    218    216     -115    165    177     -144    123    170
run_from_king           40        1    101     65      -25     36    117      -27     42     95
run_to_ace              30      114    194    179       87    159    170       96    164    159
stranded_king          150      976    705    315     1008    811    633      978    741    621
king_over_hidden       150      369    -87    746      714    154    777      664    121    850
# Each seam
off_suit                70    -1041   -868   -565    -1098  -1088   -744    -1066  -1003   -687
off_suit_rank           80       83    296    213       81    283    222       60    261    176
off_suit_on_top         60      234    190    168      203    232    179      187    211    195
break                   80      231   -202   -270      167   -358   -455      185   -342   -489
break_rank             100      717    331     35      657    298    105      694    324    107
break_upward            80     -503   -586   -584     -556   -578   -686     -564   -635   -733
break_surplus           50       90     70     91      108     54    198       93     22    124
# A covered column
covered_any_seam       100     -734   -214    386     -645   -169    479     -646   -148    495
covered_root_seams     100       -3   -256   -635      -44   -319   -644      -55   -350   -692
off_suit_by_hidden      20      -95   -135    -91      -56   -107    -76      -54    -97    -66
break_by_hidden         30     -100    -69    158      -83   -109     83      -93   -112     70
# An open column
open_off_suit           60     -229   -160    127     -235   -152     48     -224   -128     74
open_break              80      500    208    132      409     60    -67      405     57    -50
open_any_seam          120     -528    -54    -63     -478    -40   -141     -445    -22   -153
open_any_break         120     -240   -170    252     -328   -118    404     -314   -121    423
open_root_seams        100     -213   -580   -400      -77   -468   -379      -73   -445   -383
open_root_breaks       120     -538   -681   -152     -444   -607     40     -477   -595     19
low_base               150     -127    118   -603        1    171   -825        6    207   -831
king_base_any_break    120      454    682    387      510   1017    375      497    960    384
king_base_root_seams    70      625    644    476      635    743    651      625    706    562
# The ends of the columns
top_ranks               70      600   1034    641      600   1007    673      585    999    668
homes                  120     -194   -339    -26     -197   -376   -180     -183   -349   -129
first_gap              200       82   1029   1658      288   1200   1931      223   1104   1992
second_gap             250      -88   -177   -676     -308   -700   -873     -323   -770   -967
after_turn_top_ranks    60      198    217    227      293    354    260      259    293    270
after_turn_gap         200     1013   1475    446     1137   1744    605     1083   1624    558
second_turn            250      103    252   1150      221    128    492      312    215    629
# The moment that a plan first turns a card
turn                   300     1833   1884   3071     2169   1968   3222     2102   1889   3115
at_turn_share            4       10     16     21       12     10     18       12     11     20
at_turn_homes          150      614    820    280      730    972    598      700    910    488
at_turn_first_gap      200     1712   1172   1192     1885   1354   1419     1888   1320   1349
at_turn_second_gap     250      448    -27    822      388    414   1117      505    594    997
# The search
move                    20      -80    -80    -80      -62    -39    -20      -56    -35    -28
promise_gap            300     -348  -1103   -655      -86   -927   -788       69   -756   -704
promise_dip             12       18     59     69       29     69     73       27     63     73
"""


def read_table() -> dict[str, list[int]]:
    """Each name with its step and its values, in the order of the table's columns."""
    rows = (line.split() for line in TABLE.splitlines() if line and not line.startswith("#"))
    return {name: list(map(int, numbers)) for name, *numbers in rows}


def anchor_columns(suits: int) -> slice:
    """Where a row has the values of a difficulty."""
    start = 1 + ANCHORS * list(DIFFICULTIES).index(suits)
    return slice(start, start + ANCHORS)


def at_stage(anchors: Sequence[int], deals_left: int) -> int:
    first, fifth, last = anchors
    return fifth + (first - fifth) * (deals_left - 1) // (DEALS - 1) if deals_left else last


@cache  # Three difficulties, six stages.
def weights_for(suits: int, deals_left: int) -> Mapping[str, int]:
    columns = anchor_columns(suits)
    return {name: at_stage(row[columns], deals_left) for name, row in read_table().items()}

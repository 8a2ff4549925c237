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
column                 200    -2369  -3942  -3039    -2609  -4235  -2865    -2447  -4186  -2783
card                    50     -312   -605   -773     -346   -553   -787     -355   -617   -871
hidden                 150    -3494  -2139  -1267    -3652  -2305  -1318    -3543  -2250  -1366
any_hidden             200       60   -638  -1214     -136   -592  -1032      -56   -448   -882
root_hidden            200    -1938  -1887   -613    -1920  -1877   -597    -1734  -1912   -509
turning                200     1707   2836   2545     1734   2839   2721     1567   2488   2470
top_rank                80     -177     89    417     -192      2    442     -208      0    341
top_ace                120     -561   -551   -526     -857   -661   -642     -674   -527   -716
top_demand             140     -992   -206   -541    -1110   -178   -365    -1056    -68   -325
head_king              150    -1203  -1496   -885    -1047  -1144   -797     -894   -837   -694
head_surplus            50      -78   -177   -150      -36   -112   -221      -15   -108   -202
head_supply            140      260     99    -39      394    413     72      304    413     46
# Each run
run_squared             40      640    582    672      615    480    650      533    411    607
ready_run_squared       40      -86    230    212     -123    191    196     -137    146    178
run_from_king           40      -15     62     98      -11     47    116      -22     44    102
run_to_ace              30       78    136    201      100    145    176       98    157    164
stranded_king          150     1284    844    878     1333    972    825     1096    818    689
king_over_hidden       150      968    427    838      826    271    856      718    171    852
# Each seam
off_suit                70    -1261  -1136   -710    -1281  -1109   -721    -1137  -1039   -699
off_suit_rank           80       83    -25     54      137    244    233       86    255    195
off_suit_on_top         60      235    244    456      202    292    348      192    238    246
break                   80      172   -353   -440      173   -417   -525      181   -367   -501
break_rank             100      457    270    124      420    145     55      602    265     89
break_upward            80     -710   -772   -716     -641   -676   -719     -589   -649   -729
break_surplus           50       32     46    178      139    197    239      108     80    162
# A covered column
covered_any_seam       100     -814   -340    527     -544    -99    555     -612   -131    515
covered_root_seams     100     -329   -459   -615     -195   -481   -796     -101   -393   -727
off_suit_by_hidden      20      -40    -96    -48      -36    -65    -36      -48    -86    -56
break_by_hidden         30      -69   -116     47      -65   -114     62      -84   -113     67
# An open column
open_off_suit           60     -297   -317     13     -165    -37     78     -204    -97     75
open_break              80      522    133     83      424    -37     -1      412     26    -34
open_any_seam          120     -577   -181    -86     -546   -109   -119     -478    -51   -142
open_any_break         120     -576   -322    585     -539   -365    475     -389   -202    440
open_root_seams        100     -324   -621   -503     -362   -529   -417     -169   -473   -394
open_root_breaks       120     -279   -258    115     -308   -537    -36     -420   -576      1
low_base               150      107    -89   -943      191    203   -824       68    206   -829
king_base_any_break    120      483   1083    427      417    978    418      470    966    395
king_base_root_seams    70      694    680    578      760    709    626      670    707    584
# The ends of the columns
top_ranks               70      629   1083    902      658   1056    772      609   1018    703
homes                  120     -282   -548    193      -93   -485     -2     -153   -394    -87
first_gap              200      390   1138   2326      310    943   2185      252   1051   2056
second_gap             250      263    -59   -924       75   -412   -917     -190   -651   -950
after_turn_top_ranks    60      229    336    171      215    279    253      244    288    264
after_turn_gap         200     1270   1499    409     1242   1781    630     1136   1677    582
second_turn            250      404    203    935      366    160    481      330    197    580
# The moment that a plan first turns a card
turn                   300     3074   3325   3462     2626   2429   3356     2277   2069   3195
at_turn_share            4        1      0      5       13      0     13       12      3     18
at_turn_homes          150      458    964    832      519    818    750      639    879    575
at_turn_first_gap      200     1655    807   1155     1914   1198   1405     1897   1280   1368
at_turn_second_gap     250      725    183   1779      800    453   1519      603    547   1171
# The search
move                    20      -40    -40    -40      -62    -40    -40      -58    -40    -40
promise_gap            300     -239  -1196  -1012     -254   -740   -714      -38   -751   -707
promise_dip             12       46     95     92       33     86     81       29     71     76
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

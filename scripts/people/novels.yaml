# Who is who, who speaks to whom, and whom pronouns mean in public-domain novels. The labels are model-labelled.
# No book is one of the Project Dialogism Novel Corpus, and each is in our train split of LitBank.
#
# book      a file of LitBank's folder original/, of which lessons.js reads the first 100,000 words or so
# cast      the characters, with semicolons between them, each with their names; "I" is the narrator. Any other name
#           that occurs three times is somebody else's.
# shared    the names that several people bear, or that were left undecided
# things    the places and other things that go by several names, written as the cast is. Any other name is another's.
# vague     the names that several things bear, or that were left undecided
# codes     a letter for each of those who speak, are spoken to, or are meant by a pronoun
# speeches  a paragraph's number, counted from 0, and then a pair of `codes` for it and for each that follows: who
#           speaks, and to whom. ? is somebody without a name, and - is several people, nobody, or undecided.
# pronouns  a paragraph's number, and then for it and for each that follows, a code for each he, him, his, himself,
#           she, her, hers and herself

- book: 1155_the_secret_adversary
  cast: >-
    Tuppence, Miss Tuppence, Miss Cowley, Miss Prudence Cowley, Cowley, Prudence, Prudence Cooper, Prudence Cowley;
    Tommy, Mr. Beresford, Beresford, Lieutenant Thomas Beresford, Tommy Beresford; Mrs. Vandemeyer, Rita, Marguerite,
    Rita Vandemeyer, Vandemeyer, Margaret; Whittington, Mr. Whittington, Mr. Edward Whittington, Edward Whittington;
    Julius, Mr. Hersheimmer, Julius P. Hersheimmer, Julius Hersheimmer, Hersheimmer, Mr. Julius P. Hersheimmer, Mr.
    Julius Hersheimmer; Mr. Carter, Carter; Boris, Count Stepanov, Boris Ivanovitch, Boris Something; Jane Finn, Jane,
    Miss Finn, Miss Jane Finn; Sir James, Sir James Peel Edgerton, Peel Edgerton; Rysdale, Peter B. Rysdale; Sister
    Greenbank, Mother Greenbank; Eleanor, Eleanor Jane, Mrs. Edgar Keith; Sir William, Willie, William; Kramenin,
    Monsieur Kramenin; Dr. Hall, Hall
  shared: >-
    Russian, American, German, Number, Number One, Tuppence Enters Domestic Service, Julius Tells, Father, Sinn
    Feiner, Irish Sinn Feiner, Mr. Brown, Brown, Inspector Brown, Janet Vandemeyer, Miss Vandemeyer, Annette, Number
    14, Englishman, French, Dieu, God
  codes: >-
    A Tommy, B Tuppence, J Julius, V Mrs. Vandemeyer, S Sir James, O Boris, W Whittington, H Dr. Hall, j Jane, w
    Willie, C Mr. Carter, K Kramenin, L Albert, D Conrad, Y Henry, G George, m Marguerite, s Siebel, e Westway, y Mrs.
    Sweeny
  speeches: >-
    45 BA 48 AB 51 B? 55 AB BA AB BA AB 61 BA 63 AB BA 66 BA AB BA AB BA 72 AB BA 76 BA AB BA AB BA 82 BA AB BA 86 BA
    AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA 141 WB 144 WB 146 BW 148 WB BW
    WB 152 WB BW WB 157 WB BW 267 BA 269 AB BA AB BA AB BA 276 AB BA AB BA AB BA AB BA 285 AB BA AB BA AB BA AB BA AB
    AB 296 BA AB BA AB BA AB BA 304 AB BA AB BA 309 AB BA AB BA AB BA AB 317 BA AB 320 BA AB BA 324 BA AB BA AB BA AB
    BA AB BA AB BA AB 576 AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB
    BA AB BA AB BA 613 AB 615 BA 618 AB BA AB 623 A? ?A A? ?A A? ?A A? 631 ?A 633 AB BA AB 637 AB 639 BA AB BA AB BA
    AB BA AB 648 BA AB BA 653 A? ?A 656 ?A A? ?A A? 661 AB BA 664 AB BA 668 AB BA 671 BA 816 ?K K? ?K K? ?K K? ?K 824
    K? ?K K? ?K K? ?K 835 BL 837 LB BL 840 BL BL 843 LB 845 BL 847 LB 849 BL 851 LB BL LB 855 LB BL LB BL LB 861 BL
    863 BL LB BL LB 868 BL 870 BL LB 873 BL LB BL 877 BL LB BL LB BL 883 LB BL 928 BV 930 VB 932 VB BV VB BV VB BV VB
    BV 947 VO OV 950 B? ?B B? ?B B? ?B B? 959 OV VO 962 OV VO OV VO 971 OV VO OV VO 976 OV 978 VO OV VO OV 983 VO 985
    OV 987 VO 989 OV 991 VO OV VO OV 996 VO OV 1003 VO 1007 VB BV 1010 VB BV 1013 VB BV 1022 SB 1025 SB BS SB BS SB BS
    1032 SB 1037 JB 1039 BJ JB BJ JB BJ JB BJ JB BJ JB BJ JB BJ JB BJ 1055 JB BJ JB JB JB JB JB JB JB JB JB JB JB JB
    BJ JB JB JB BJ 1075 JB JB JB JB JB JB JB JB JB JB BJ JB 1088 BJ JB BJ JB 1093 JB BJ JB BJ 1098 JB BJ JB BJ JB BJ
    JB BJ JB 1555 HS SH HS SH HS SH HS SH 1564 HS SH HS SH 1584 SH HS SH HS JH HJ SH HS SH HS SH 1596 HS 1796 AO 1798
    ?O 1801 ?A A? 1804 OA AO 1807 OA A- A- ?A A? ?A 1815 A? 1817 ?A 1819 ?A A? ?A 1823 A? -A 1826 A? ?A 1829 A? 1831
    ?D 1834 AD 1836 ?A A? ?A A? 1841 ?A A? ?A A? 1846 ?A 1848 A? ?A A? 1852 ?A 1854 A? ?A 1857 A? 1859 ?A A? ?A 1863
    A? 1865 ?D 2015 j- 2018 j- 2023 A- 2029 A- 2031 CA AC 2035 CA 2037 CA AC 2040 CA 2042 CA 2044 CA AC CA AC CA CA AC
    2052 AC 2054 CA AC CA AC CA 2060 AC CA AC 2064 A- 2069 JA AJ JA AJ JA AJ JA AJ JA AJ 2080 JA AJ 2083 JA AJ 2121 YA
    AY 2124 YA AY YA 2128 AJ JA AJ 2132 JA AJ JA AJ JA 2138 AJ 2140 JA 2144 JA 2146 AJ JA 2149 AJ 2151 JA 2153 BJ BJ
    BJ BJ 2158 AJ 2160 AY 2162 YA AY 2167 JA AJ JA AJ JA AJ JA 2176 AJ JA 2179 AJ 2181 JA 2183 AJ JA AJ JA AJ 2189 A?
    ?A 2258 JA AJ JA AJ 2263 JA AJ JA 2268 SA AS 2273 SJ JS SJ JS SJ JS SJ JS SJ JS SJ JS 2286 SJ AS 2289 SA 2292 JS
    SJ 2295 JS SJ 2298 JS SA AS 2302 SA 2304 AS SA AS 2308 SA AS SA AS SA AS SA 2316 AS SA 2319 AS 2321 SA JS SJ JS SJ
    2802 JK 2806 JG GJ 2809 JK 2811 K? 2813 WK 2815 KW 2817 WK KW 2820 JG 2823 Jj BJ JB BJ JB 2829 BJ JB 2832 KJ JK KJ
    JK KJ JK 2839 J- 2841 jJ 2843 Jj jJ BJ JB 2848 BJ JB BJ 2852 J- 2854 J- 2856 jJ Jj 2859 jJ 2861 Jj 2863 Jj 2865 jJ
    Jj 2868 GJ 2870 A- 2930 Bj jB Bj 2934 Bj jB 2937 ?- B? ?- 2941 S- 2943 Sj 2945 SB BS 3004 BS SB BS SB BS SB 3011
    S- 3014 jS Sj 3018 Sj jS Sj 3022 Bj SB BS SB BS SB BS SB 3031 BS SB BS SB 3103 Aw wA 3106 wB Bw wB Bw wB 3113 J-
    3116 B- 3119 JA C- J-
  pronouns: >-
    328 WW 330 W 339 A 345 B?? 360 B 364 BA 655 A 657 AV VV 660 A 663 B 666 B A 671 W 673 WAAAAAA AAAAAAAA AA AAAAAA
    AOOOOOOO 886 BBBBBBBBBBBBBBBBWBBBB? BB JJJJJ JAAB BBBB 985 OSSS O S O SS 991 S 993 S OO V V 1004 BBBB B BBABBBBBB
    1009 V 1012 B OV 1015 BBBB B 1875 AADD AAAAmsAAA AAAAA A 1881 AA AAA AA AD AAAADDAAAAAAA 2026 AAAAA AAAAAAAKK K A
    AAAAAAC 2033 A ACC KKe 2037 C? 2039 A 2157 AAABAJJABBABA AAB 2162 B 2164 BB 2169 B 2171 B 2173 BBBBB AA J B 2178 A
    2182 AA B 2185 BAABBBBB 2188 A 2206 ?y 2214 y 2217 JJ 2221 B J 2224 A 2227 B 2229 BBB B J 2827 AKK 2831 K 2838 JK
    2841 Kj J 2844 jj 2846 j J jB jjj 2851 BB ? 2854 J JJJ 2858 j j jjj J
  things: >-
    Ritz, Ritz Hotel; Government, British Government; South Audley Mansions, 20 South Audley Mansions, South Audley,
    Mansions; America, States, United States; Esthonia Glassware Co, Esthonia Glassware; Dover Street Tube, Tube
  vague: CID Scotland Yard, Gatehouse Kent, Esthonia, Cross, Scotland, King's Cross
- book: 74_the_adventures_of_tom_sawyer
  cast: >-
    Tom, Tom Sawyer, Thomas, Black Avenger, Mars Tom, Thomas Sawyer; Joe, Joe Harper; Sid, Sidney, Siddy; Huck,
    Huckleberry, Hucky, Huckleberry Finn, Red Handed, Huck Finn, Finn; Aunt Polly, Polly, Aunt, Auntie; Mary, cousin
    Mary; Potter, Muff Potter; Becky, Becky Thatcher, Adored Unknown; Injun Joe, Injun, Spaniard; Ben, Ben Rogers;
    Jeff Thatcher, Jeff; Mr. Walters, Walters; Judge, Judge Thatcher; Bull Harbison, Bull; Hoss Williams, Hoss,
    Williams, Mister Williams; Doctor Robinson, Sawbones; Billy Fisher, Billy; Model Boy, Willie Mufferson; Welshman,
    Mr. Jones; Amy, Amy Lawrence; Alfred, Alfred Temple; Mr. Dobbins, Dobbins
  shared: >-
    Johnny, Thatcher, Lord, God, Robin Hood, Douglas, Guy, Sheriff, Jim, Jim Hollis
  codes: >-
    T Tom, H Huck, B Becky, J Joe, P Aunt Polly, S Sid, j Jim, b Ben, a Injun Joe, M Mary, D Mr. Dobbins, A Amy, G
    Gracie Miller, U Susan Harper, F Potter, t Mrs. Thatcher, h Mrs. Harper, W Widow Douglas, N Mr. Jones, R Dr.
    Robinson, k Uncle Jake
  speeches: >-
    43 PS 45 TS 47 T- 51 T? ?T T? ?T T? ?T T? ?T T? 73 ?T T? ?T T? ?T T? ?T T? ?T T? ?T T? 122 Tj 126 b- b- b- b- b-
    bT 133 bT 135 Tb bT 138 Tb bT 279 TS 282 SP PS SP PS 287 PT TP PT TP 292 PT 294 TP PT 333 TH 336 HT TH HT TH HT TH
    HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT 370 HT 372 HT 375 ?T 377 T? ?T
    380 T? 382 ?T T? 385 ?T 387 ?T 390 BT 392 BT 394 BT 396 BT TB BT TB BT TB BT TB BT 406 TB BT TB BT TB BT TB BT TB
    BT BT 422 TJ JT 425 JT TJ JT TJ JT TJ JT TJ JT TJ 437 TB 516 JT TJ JT TJ JT 522 TJ 524 TJ JT TJ 528 JT TJ 608 TH
    HT TH HT 613 TH HT TH HT 618 TH HT TH HT TH HT 625 TH HT TH HT 632 TH HT TH 637 HT TH HT 641 HT TH HT TH HT TH 648
    HT 650 HT 652 TH HT TH HT TH HT 659 TH 661 HT TH 664 TH HT TH HT 669 TH HT 673 HT TH HT TH 743 TP PT TP 747 PT 749
    TP PT 762 T- 764 T- 770 T- 772 T- 774 T- 777 T- 779 T- 781 T- 783 T- 788 J- TJ JT HJ T- JT TJ HT TH HT TH HT TH HT
    TH 804 HT 806 TH JH TJ J- HJ JH 813 H- 824 J- T- H- T- 831 T- HT J- TJ HT TH 838 J- HJ 841 T- 909 TJ JT TJ JT TJ
    JT TJ JT T- JT TJ JT 922 J- 924 TJ 928 T- 939 B- 941 B- ?- 944 ?- 950 TP PT ?- 959 PT MT PT TP PT MP PT TP PT TP
    PT TP PT TP PT TP PT TP PT 1047 TP PT 1050 TP PT TP PT TP PT TP PT TP PT TP PT TP 1064 PT TP PT TP PT TP 1071 PT
    1073 P- P- 1077 TB 1079 BT 1082 BT TB BT 1086 BT 1088 T- B- 1091 D- 1093 Db 1095 DJ 1097 DA 1099 DG 1101 DU 1103
    DB TD 1107 BT 1111 ?- ?- 1125 ?- ?- ?- ?- 1153 TH HT TH HT TH HT TH HT 1162 TH HT TH HT 1167 TH HT TH HT TH HT TH
    HT TH HT 1180 F- 1184 ?? 1186 ?? 1188 ?? ?? 1191 ?? 1195 ?- 1197 ?- 1199 ?T 1201 T? ?T T? 1205 ?T T? ?T T? ?T T?
    1265 HT TH HT TH HT TH HT TH HT TH HT 1277 TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH 1299 HT
    TH 1302 HT TH HT TH 1307 HT TH HT TH HT TH HT TH 1316 TH HT TH HT TH 1322 HT TH HT TH HT TH HT TH HT TH HT 1334 TH
    1372 HT TH 1375 TH 1379 a? 1381 a? ?a a? ?a 1387 a? 1430 ?a 1434 TH HT 1441 TH HT 1444 HT TH HT TH HT TH HT TH HT
    TH HT TH HT TH 1459 TH HT TH 1463 TH HT TH HT TH HT TH 1473 TH 1475 TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH
    1491 HT TH 1494 TH HT TH HT TH 1605 th ht th ht 1610 P- 1612 hP PJ JP PJ 1620 WN 1623 WH 1625 HW WH HW WH 1631 W-
    1635 BT TB 1638 BT TB BT TB BT 1644 TB 1646 BT TB 1649 BT TB 1652 BT TB BT 1660 BT TB BT TB 1665 BT 1667 TB 1669
    BT TB BT 1726 HT TH HT TH HT 1732 HT TH HT TH 1737 HT TH HT TH HT TH HT TH HT TH HT TH HT TH 1752 TH 1754 TH 1756
    TH HT TH HT TH HT TH HT TH 1767 TH 1769 TH HT TH 1773 HT TH HT TH HT 1779 TH 1781 HT 1783 TH 1785 TH HT 1788 TH
    1790 TH 1804 N- TN N- TN NT 1810 N- 1812 HN 1814 NH HN NH 1819 NW WN 1822 W- 1825 HT TH HT TH 1830 ST TS ST TS ST
    TS ST 1838 TS ST TS 1844 TW 1846 T- 1848 PS 1850 T- 1852 N- 1861 HT TH HT TH HT 1867 TH HT TH 1871 HT TH HT
  pronouns: >-
    169 TTTATTATTTAATAT TTBTTTBBTTTBBBBBTBB TTTTTTTTTTTTTTTTT TBTBTTT TTTTTTT S 176 PSTTTTTTPTTTTPTTT 505
    TTTTTTTTTTTTTTTTTT 508 ? TTTTTTTTTTTTTT 511 TT TTT 588 aaFFFFFF F 595 R RRR FF 601 Fa FFFFFF 1103 BB TT TTTTTTTTT
    TBTT 1109 DDDDDDDDDD?????DD?DD?D DDDDDD 1432 aaa aaa a 1436 aa T 1439 TTTTTTTTTTTTTTTT TTTTHH 1480 a 1492 a 1494 a
    1501 bbkkkkkkk?? 1504 TBBtTTTT 1634 TTBBT 1643 TT 1645 TTTTTB 1672 BTT 1674 BB 1676 TB 1687 TTTTB 1689 BTBBTTT
    1693 T 1695 TTTT 1727 ? 1729 a aa H 1734 H
  things: United States, America; Jackson's Island, Island; Tom Sawyer's Gang, Gang
  vague: State
- book: 145_middlemarch
  cast: >-
    Dorothea, Miss Brooke, Dodo, Dorothea Brooke, Mrs. Casaubon; Celia, Kitty, Miss Celia; Mr. Casaubon, Casaubon,
    Reverend Edward Casaubon, Edward Casaubon; Mr. Brooke, Brooke; Sir James, Chettam, Sir James Chettam, James; Mrs.
    Cadwallader, Elinor; Mr. Cadwallader, Rector, Humphrey, Cadwallader; Lydgate, Mr. Lydgate; Mr. Bulstrode,
    Bulstrode; Ladislaw, Will, Mr. Ladislaw, Mr. Will Ladislaw, Will Ladislaw; Mr. Standish, Standish; Mr. Vincy,
    Vincy; Mr. Tucker, Tucker; Rosamond, Miss Vincy, Rosamond Vincy, Rosy; Davy, Sir Humphry Davy; Milton, John
    Milton; Peel, Mr. Peel; Fitchett, Master Fitchett; Peacock, Mr. Peacock; Fred, Mr. Fred, Fred Vincy; Don Quixote,
    Don Quijote; Mary, Mary Garth, Miss Garth; Mr. Featherstone, Featherstone, uncle Featherstone, Peter Featherstone;
    Mr. Farebrother, Farebrother, Camden, Vicar; Mrs. Garth, Susan; Mr. Wrench, Wrench; Naumann, Adolf Naumann; Caleb,
    Caleb Garth, Mr. Garth; Mr. Tyke, Tyke; Bambridge, Mr. Bambridge; Horrock, Mr. Horrock; Mr. Hawley, Mr. Frank
    Hawley; Harriet, Mrs. Bulstrode; Laure, Madame Laure
  shared: >-
    Dorothea Mr. Casaubon, John, Doctor, German, Mamma, God, Almighty
  codes: >-
    D Dorothea, C Celia, B Mr. Brooke, K Mr. Casaubon, J Sir James, R Mr. Cadwallader, M Mrs. Cadwallader, L Ladislaw,
    c Lady Chettam, l Lydgate, r Rosamond, F Fred, V Mrs. Vincy, f Mr. Featherstone, W Mrs. Waule, v Mr. Vincy, b Mr.
    Bulstrode, m Mary, a Bambridge, G Mrs. Garth, d Ben, T Mrs. Fitchett, U Laure, H Mr. Chichely, S Dr. Sprague, A
    Mr. Farebrother, P Mr. Powderell, h Mr. Hackbutt, w Mr. Hawley, p Mr. Plymdale, i Dr. Minchin, e Mr. Larcher, t
    Mr. Thesiger, n Mr. Wrench, N Naumann, g Caleb, O Herodotus, E Mrs. Lemon, s Herschel, Q Saint Thomas Aquinas
  speeches: >-
    40 CD 42 DC 44 CD 46 DC 49 C- 51 DC 56 BJ 58 J- 90 CD DC CD DC 95 CD DC CD DC CD DC C- 103 JD DJ JD DJ JD DJ JD DJ
    JD 113 KJ 116 JK 125 D- 127 BK BK 134 D- 136 JD 139 JD DJ JD DJ JD 145 DJ JD 148 JD DJ JD DJ 153 JD DJ JD DJ JD DJ
    168 CD DC CD DC CD DC CD DC CD DC CD DC CD 182 DC CD DC CD DC CD DC CD DC 192 B- CB B- 198 BD 200 DB BD 203 BD DB
    BD DB BD 209 BD BD DB BD DB BD DB 217 BD DB BD DB BD DB BD DB BD 240 BD DB BD DB 245 DB BD 248 DC 250 CD DC C- ?B
    BD 258 CD DC CD DC CD DC CD DC CD 275 DC 278 KD 281 DK KD 285 MK MT TM MT TM MT TM MT T- 295 MB BM MB BM MB BM MB
    BM MB 305 BM MB BM MB BM MC CM MC CM MC CM MC CM MC CM MC CM MC CM MC CM MC CM MC 331 MJ 333 MJ JM MJ JM MJ JM MJ
    JM MJ JM MJ JM 376 DB BD KB DK BD 382 B- 389 RJ 391 JR RJ JR RJ JR RJ JR RJ JR RJ 402 JR RJ JR RJ JR 408 MJ RM JM
    MJ RJ JR RJ MR RM J- MJ JM MJ R- JR RJ 429 C- 432 KD DK CD 436 B- D- KD DK KD C- DK KD DK KD 447 D- BD D- 451 CD
    DC BC CB BC 457 B- DB CD KC 463 KD DK KD DK KD 469 BK 471 K- 473 K- 475 BL LB BL DB B- BL 541 Mc cM Mc cM Mc cM Mc
    cM 550 lc cB Bc cB 610 rF Fr rF Fr rF Fr V- FV VF FV VF FV 678 fW Wf fW Wf fW Wr fr rf f- Wf fW 690 f- 726 rm mr
    rm mr rm mr rm mr rm 736 mr rm mr rm mr rm mr rm mr rm mr rm mr rm mr rm mr rm mr 756 rm mr rm mr rm mr rm mr rm
    mr rm mr rm mr rm mr rm mr rm mr 780 fl rF Fr lf fl Ff rf 793 Fr rF Fr 857 vb 861 bv vb 867 fF Ff fF Ff fF 874 fm
    Fm 877 fF Ff 880 Ff fF Ff 884 Ff fF Ff fF 900 Fm 902 Fm mF Fm mF 907 Fm mF Fm mF Fm mF Fm mF Fm mF Fm mF Fm mF Fm
    mF Fm mF Fm mF Fm mF 930 Fm mF Fm mF Fm mF Fm mF Fm mF Fm mF Fm mF Fm mF Fm mF Fm mF Fm mF mF Fm FV VF 981 Ul 983
    Ul 991 Hv v- lv 996 Hl SH HS lH Hl lH lS Sl v- 1008 rl lr rl lr rl 1014 lr rl lr rl lr rl lr rl rF 1024 rl Fr 1028
    Al Al 1032 rl lr rl lr rl lr rl lr 1041 l- 1046 l- 1104 Al lA Al lA Al lA Al 1115 l- 1122 S- PS hP w- p- hp wi iw
    wi iw 1133 ei we 1137 B- wB bw wb tw wt b- wb 1146 b- bl n- ln nl ln 1154 Al 1159 NL 1161 NL LN NL LN NL LN NL LN
    NL LN NL LN NL 1262 DK KD DK KD 1267 KD KD 1277 L- DL LD DK 1284 DL LD DN ND 1290 NK KN 1295 NL 1297 NK DK KN NK
    NK DN ND 1306 NK 1309 LN NL LN NL 1316 DL LD DL LD DL LD DL LD DL LD DL 1328 LD 1394 aF Fa 1406 Gd 1408 dG Gd dG
    1460 Gg gG Gg gG Gg 1466 gG Gg gG 1475 Fm mF Fm mF Fm 1481 mF Fm mF 1485 Fm mF Fm mF Fm mF Fm mF Fm 1495 mF Fm mF
    Fm mF mF 1502 gm 1504 gm mg gm mg 1509 gm mg gm mg gm mg gm 1517 gm mg gm mg fm mf fm 1526 FV 1528 FV rV
  pronouns: >-
    236 DDDDDDDDDDD 239 DDBBBBBBBBB B 242 K J BB J K CDCCCCDDCCCDCCDD 568 llllrr?ll?????lllllKKKKlllllll?lDD ? OrrEEr
    842 ??vvvvvvv ???? 846 bbbb ffF FFF FFFFFFFFFFF 965 lllllllllllll ?s?????llllllllllllllllllllllll 1215
    KDDKKDDDDKDKDKDK K K KD DDDD D 1257 DDDKKDDKKKKKLD KKLKKLLLLLLL DDDKKDDLLDD LLLKKL DKKKDDK 1263 KKKKD DDD K 1305
    LLLK 1307 KNN NNNNDDLLLLLLDDDDD DL QQKDK KLLLL 1313 DLDLLDLLLLD???LDDDKL 1445 ggg 1447 FFG FFF GG v Fv g mm
    GFGGGFFFFFFF F 1523 fmfFF 1525 ???? FFFFFF nnnFFFnVV FV lll Vllr llFFVVVVnn
  things: Rome, Eternal City; Tipton Grange, Grange; Church, English Church; Freshitt Hall, Hall, Freshitt
  vague: >-
    Papists Middlemarch, Tipton, Vatican, Vatican Museum, Museum, Library, Library of the Vatican, Houndsley Fred
    Vincy, Gent
- book: 434_the_circular_staircase
  cast: >-
    I, Miss Innes, Aunt Ray, Miss Rachel, Rachel, Aunt Rachel, Rachel Innes, Aunt, Aunty, Mrs. Innes; Halsey, Mr.
    Innes, Mr. Halsey, Halsey Innes; Gertrude, Miss Gertrude, Trude, Miss Gertrude Innes, Gertrude Innes; Liddy, Liddy
    Allen; Louise, Louise Armstrong, Miss Louise, Miss Armstrong; Thomas, Thomas Johnson; Mr. Jamieson, Jamieson;
    Arnold Armstrong, Arnold, Mr. Arnold, Mr. Arnold Armstrong; Paul Armstrong, Paul, Mr. Paul Armstrong; Mrs. Watson,
    Anne Watson, Anne; Mr. Bailey, Jack, Jack Bailey, Bailey, John Bailey, Mr. John Bailey, Mr. Jack Bailey; Mr.
    Jarvis, Jarvis; Doctor Walker, Walker, Frank Walker; Mrs. Fitzhugh, Mrs. Ogden Fitzhugh; Mrs. Armstrong, Fanny,
    Fanny Armstrong; Mr. Trautman, Mr. Jacob Trautman; Geist, Matthew Geist; Huston, Sam Huston; Lucien, Lucien
    Wallace; Winters, Mr. Winters; Nina Carrington, Miss Carrington
  shared: >-
    Mr. Armstrong, Armstrong, Mis, Innes, Sam, Doctor, Mistah Armstrong, Mr. Warton, President, Mr. John Bailey
    Appears, F. L. W, Barbara Fitzhugh, Alex
  codes: >-
    I I, L Liddy, J Mr. Jamieson, G Gertrude, T Thomas, W Warner, A Mrs. Watson, F Mrs. Fitzhugh, O Louise, H Halsey,
    R Mr. Harton, l Lucien, t Mrs. Tate, E Eliza, a Mary Anne, w Doctor Walker, V Mr. Jarvis, S Doctor Stewart, U Sam
    Huston, X Alex, B Sam, N Mr. Winters, r Riggs, Y Johnny Sweeny, o Rosie, n Arnold Armstrong, M Mrs. Armstrong, P
    Paul Armstrong, e Ella Stewart, u Lucy Haswell
  speeches: >-
    4 IL 11 HI 19 TI 22 IL LI IL 26 LI IL 30 HI 35 IL 37 LI IL 40 LI IL 47 IL LI IL LI LI IL 65 ?I 68 LI 102 G- 107 G-
    IG 110 VI IV 113 VI IV VI IV VI 119 VI IV VI IV 124 VI 126 VI IV VI IV VI IV VI 135 GI IG GI IG 140 IG 142 GI 146
    IL 156 ?I I? ?I I? 162 JI IJ JI IJ JI IJ JI IJ JI IJ 190 GJ JG GJ JG 195 GJ 197 JG 199 GJ JG GJ JG GJ 205 JG 229
    IR RI RI 233 RA 236 RI 238 RI IR 241 IJ JI JI 245 JI 278 LI 280 JL LJ IL 284 L- 286 J- L- IL JI IJ 292 GI IG GI IG
    IG GI 302 ?- 304 IT TI IT TI 309 IT 311 WI IW 314 IW 316 WI 319 IL LI 323 J- 326 AI 328 JI 332 JI IJ JI IJ JI IJ
    JI 340 JI IJ JI IJ JI IJ 347 JI 349 JI IJ JI 353 IJ JI 356 JT 358 TJ JT TJ JT TJ 364 JT TJ JT 368 JI IJ JI IJ JI
    IJ JI IJ JI 404 HI IH HI 408 HI 411 GH HG 414 H- GH HI IH 419 HI GH HI IH HI IH HI 427 IH 429 HG IH HG 433 GH 435
    HG IH 438 GH 440 GH 444 HI HI IH HI HI IH HI 452 IH HI IH HI IH 458 HI IH HI IH HI IH HI IH HI IH 497 GH 499 HI IH
    GI IG 504 HI IH GH 508 HG GH HG GH H- 514 H- 516 G- IG 519 HI 521 GI HG G- 525 GI H- 531 J- 533 JI 535 JI IJ 538
    JI IJ 541 JI IJ JI IJ JI IJ 552 HA 555 GI IG 625 I- 628 I- 634 IF FI 638 FI IF FI IF IF FI IF 652 LI IL 655 LI 660
    OI 662 IO 664 OI IO 667 OI 669 IO OI IO OI IO OI IO OI OI IO 680 IO 682 IH HO OH OH 687 HO OH HO OH HO OH HO OH
    696 HO OH 699 HO 708 IR RI IR 712 RI IR RI IR RI IR 725 SI 727 SI IS SI 731 SI 733 SI 735 IS SI IS 740 UI IU UI IU
    UI IU UI 753 GI IG 758 HI IH HI IH HI 770 LI IL LI 774 LI 776 IL 778 IH 780 LI 782 IH HI 786 HI HI 793 GI IG 854
    H? ?H H? ?H H? ?H H? ?H 863 H? 865 ?H H? ?H H? ?H H? ?H 874 ?G G? ?G G? ?G 881 RI IR RI 885 JI IJ JI IJ JI IJ 892
    JI 902 JI 905 IL LI IL LI 910 IL 912 LI IL LI IL LI IL 919 LI 922 IL 971 J- GW 974 WG JW WJ IW WI 981 JI 985 GH H-
    988 W- 990 IJ JI 993 JH 997 wI Iw 1000 wI Iw wI Iw wI 1006 Iw wI Iw wI Iw wI Iw 1014 wI Iw wI Iw wI Iw 1021 wI Iw
    1030 ?I I? ?I I? 1099 lJ Jl lJ Jl lJ Jl tJ 1107 Jt tJ It tI It 1141 Ia aI Ia 1145 aI 1148 Ia 1151 XI IX 1158 GL LG
    IL 1162 IL LI IL G- 1167 IH HI IH HI 1174 GI IG GI IG GI 1181 B- 1186 IL 1188 LI IL 1191 IL 1194 LI 1196 IL 1201
    HI 1206 H- 1259 IE 1261 IL 1263 IL IL IL LI IL 1270 IE EI aI 1322 JI IJ 1325 JI IJ JI GJ J- IJ JI IJ JI IJ JI IJ
    1338 J- GJ 1342 J- J- GJ 1346 JG GJ JG 1351 LI IL 1408 wI Iw wI Iw wI 1414 Iw 1416 wI Iw IW 1423 tI It 1449 XN NX
    XN 1461 IL LI 1464 LI 1471 IG X- 1474 L- 1482 IG 1484 GI IG GI IG GI IG 1491 IJ JI IJ 1495 JI 1497 JI 1500 IJ JI
    IJ JI IJ JI IJ 1508 JI IJ JI JI 1513 Jr rJ Jr JI rJ Ir 1531 rI Ir rI I- rI JI IJ 1547 JI IJ JI IJ JI 1559 SJ SI
    1563 SI 1566 SI 1572 X- 1577 GI 1592 LI JL 1614 HI 1622 IY 1633 I- 1642 J- 1647 I- 1649 -I 1651 I- 1653 XI 1656 JI
    1662 JX
  pronouns: >-
    273 JJ 277 - LLL LJJ J ? 283 LLLLL L JJJ J 289 J 291 G 310 WWW W J WW 315 WW W 318 L 320 Looo WWWW 323 J 325 AAo
    421 HH 423 X nn H o 428 H HXX 431 XX 433 X 435 H 438 G H G GHHHHHHHHH 1010 MO w 1013 w w 1020 ww w 1023 wwwwww
    1027 ?????P? ??? ?????????? 1167 H H H HBBBB BB L HHGG G 1176 e 1178 M 1180 L B BB GG 1258 EEEE 1260 L 1266 L 1268
    EEEEEEEEEE EEEEEEEEE 1271 E EEE 1275 E E 1442 ? XXHH ??? 1446 H? ?HHH?? ?N ?J? X ???? ?? ?????? ??w ???H 1591
    LLLLLL L JJJ J AAAA AAA 1598 Aun 1623 YYYYYYYYYYYY
  things: >-
    Bank, Traders' Bank, Traders; Greenwood Club, Greenwood Country Club, Country Club, Greenwood Club House;
    Children's Hospital, Hospital; 14 Elm Street, Fourteen Elm Street
  vague: Bank I
- book: 1400_great_expectations
  cast: >-
    I, Pip, Philip Pirrip, Mr. Pip, Handel; Joe, Jo, Joseph, Joe Gargery, Mr. Gargery, Joseph Gargery; Mrs. Joe, Mrs.
    Joe Gargery, Missis, Mrs. J. Gargery; Pumblechook, Mr. Pumblechook, Uncle Pumblechook; Mr. Wopsle, Wopsle, Mr.
    Waldengarver; Estella, Miss Estella; Camilla, Mrs. Camilla; Sarah Pocket, Miss Sarah Pocket, Miss Pocket, Sarah;
    Raymond, Cousin Raymond, Mr. Camilla; Miss Havisham, Miss A.; Wemmick, Mr. Wemmick; Mr. Jaggers, Jaggers, Mithter
    Jaggerth, Jaggerth; Herbert, Herbert Pocket; Mr. Pocket, Matthew, Mr. Matthew Pocket; Mrs. Pocket, Belinda;
    Drummle, Bentley Drummle, Mr. Drummle, Spider; Mr. Trabb, Trabb; Jane, Miss Jane; Orlick, Dolge Orlick
  shared: >-
    Pirrip, Georgiana, Georgiana Wife, Boy, Jolly Bargemen, Accoucheur, Blacksmith, Havisham, Philip, Mum, Gargery
  codes: >-
    I I, M Mrs. Joe, P Pumblechook, W Mr. Wopsle, U Mr. Hubble, B Mrs. Hubble, E Estella, H Miss Havisham, J Joe, C
    Camilla, c Mr. Camilla, p Sarah Pocket, O Orlick, j Mr. Jaggers, b Biddy, w Wemmick, A Aged, h Herbert, V Provis,
    T Mr. Trabb, L Colonel, D Drummle, v Avenger, n Jane Pocket, K Mr. Pocket, k Mrs. Pocket
  speeches: >-
    4 VI 6 IV VI IV VI IV VI 14 VI 16 VI 18 VI IV 21 IV VI IV VI IV VI 28 VI IV VI IV 33 VI IV 36 VI 38 VI 40 VI IV VI
    51 JI IJ JI 55 JI IJ JI 59 MI IM MI IM MI IM MI 67 M- 79 MJ 82 MJ JI MI 88 IJ JI IJ MI IJ 133 I? ?I I? ?I 138 I?
    ?I I? ?I I? 144 ?I I? ?I I? 149 I? ?I I? ?I I? ?I I? ?I 160 MI MI MI 164 M- 171 PM 176 PI 180 PW WP MI 184 W- UW
    WU PI MP 190 PI WP PW 194 BM MB 197 P- MP 202 P- 204 M- 206 MJ 208 M- 210 M- PM 217 ?- M? ?M P- ?J ?J 224 ?P P? ?-
    M? ?- W? ?W 232 ?J 234 PM P? ?P P? 284 J? VJ JV ?- 301 IJ 303 JI IJ JI IJ JI 309 JI IJ JI IJ JI IJ JI 317 IJ JI IJ
    JI IJ JI IJ JI 326 JI 328 JI 330 JI 332 JI 334 JI IJ JI 338 JI IJ JI JI 343 JI 345 JI IJ JI IJ JI IJ JI 353 JI 364
    M- 366 M- PM 369 MJ JM MJ JM MJ MJ 376 JM MJ JM MJ PJ MJ 383 PI IJ JI 390 PI PI 393 PE EI 396 EP PE EP PI 401 EI
    IE EI IE EI IE EI IE EI IE EI 414 EI IE EI 421 HI IH HI IH HI 427 HI IH HI IH HI IH 454 E- 457 HI IH HI IH HI IH
    HI IH HI IH HI IH HI 472 HI 474 HI IH H- 478 EI 489 EI IE EI 497 PI IP PI IP PM PI 504 PI IP PI IP MP 510 PM MP PI
    IP 515 I- PI IP PI IP 521 MI IM MP PM MP PM MP PM I- MI IM MI IM PM 536 MJ IJ JI IJ JI IJ JI IJ JI IJ JI IJ JI IJ
    JI IJ 554 JI IJ JI IJ 627 EI 632 C- cC pc cp 637 C- cC C- EC CE 644 EI IE 647 EI IE EI IE EI IE 654 EI IE EI IE EI
    IE 661 jE Ej 664 jI Ij jI Ij jI 670 HI IH HI IH HI IH HI 678 HI 682 HI 684 HI IH HI HI 689 HI 691 pH Hp C- HC CH
    HC 707 C- cC C- ?- pC C- 714 HC HI C- pH 719 HI 721 HI 905 JO OJ JO 909 MJ OM 912 MO OM JO 916 OM JO 975 Ib bI 978
    Ib bI Ib bI 983 Ib bI Ib bI 988 Ib bI Ib 992 Ib bI Ib bI Ib bI Ib bI 1001 Ib bI Ib 1005 bI Ib bI Ib bI 1011 Ib
    1014 bI Ib bI Ib bI I- 1021 Ib bI Ib bI Ib bI 1029 O- IO O- 1033 bI 1035 bI Ib bI 1039 bI 1147 Ij jI Ij jI Ij jI
    1155 IJ JI IJ Jb 1160 JI 1165 I- 1211 bI Ib bI Ib bI Ib bI 1220 TI 1222 IT TI IT TI 1227 TI T? T? TI 1233 P? PI
    1236 PI 1238 PI 1240 PI 1242 PI 1244 PI 1246 PI 1248 IP PI PI 1253 IP PI 1256 PI 1261 pI Ip 1265 HI IH HI IH HI IH
    HI IH HI IH HI IH HI IH HI 1413 hI Ih hI Ih hI 1419 hI Ih hI Ih hI Ih hI Ih hI Ih hI Ih hI 1433 hI Ih hI 1437 hI
    1441 hI 1443 hI Ih hI Ih hI 1450 hI 1452 hI Ih hI Ih hI Ih hI hI hI hI hI H- hI Ih hI Ih hI Ih hI Ih hI Ih hI Ih
    hI Ih hI 1480 hI 1669 wI Iw wI wI A- wI 1684 jI Ij jI Ij 1771 Jh 1775 JI IJ 1778 JI 1780 JI IJ JI IJ JI IJ JI IJ
    JI 1790 JI IJ JI IJ JI 1796 JI 1803 hI Ih hI Ih hI 1811 ?? ?? ?- 1815 hI 1818 ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ??
    ?? 1832 ?- 1835 I? 1923 IH HI HI 1927 HI 1929 HI 1932 j- 1934 j- jI jI Ij jI Ij 2028 Ih 2035 Ih 2037 ?I 2039 ?I I?
    I? ?I 2044 ?I 2068 EI EI 2071 wI 2073 wI Iw wI Iw wI Iw wI 2082 w- w? wI 2086 wL Lw wL Lw wI Iw Lw wL Lw wL Lw wL
    Lw wI ?w w? ?w wI ?w w? ?w w? 2109 wI 2116 EI 2118 IE EI I? 2122 IE EI IE EI IE EI IE EI IE EI IE EI IE EI
  pronouns: >-
    368 HHJHJJJJJM M H H?? 374 HIIMI 376 H HI HI HPHPPHPJ 381 JJIIPIIPMII M 473 HHHH 476 IIIII EE 479 J EEEE E MMM
    1037 bOOO b 1042 O OOOOOO 1047 W WWWWWWWW jjj 1439 hhhhhhhh hhhhh h hh h??????? 1447 h hh? 1585 j 1589 j 1591 jI
    jjjjjj jjj wwww j j wwj jw j www???????? 1731 D 1734 JJ 1736 JJJJJJ 1738 JJJJhJ vvv hhhh 1858 OOOOO 1860 O? O 1863
    OOO 1865 O OO p 1870 H HHHHHHHEEE 1873 HH 1877 EEEE 2100 ?jj j 2103 w 2105 ?? I j 2109 wjjjjjjjjjjjj 2111 EwwEE
    2174 EEEEE nn? KK? Kkk 2180 hhhhhhh
  things: Blue Boar, Boar; Barnard's Inn, Inn, Barnard; Bartholomew Close, Close
  vague: Surrey Richmond, House, Hall, City
- book: 969_the_tenant_of_wildfell_hall
  cast: >-
    Gilbert, Mr. Markham, Markham, Gilbert Markham; Mrs. Graham, Helen, Mrs. Huntingdon; Rose, Miss Rose, Miss
    Markham; Eliza, Eliza Millward, Miss Eliza; Mr. Lawrence, Lawrence, Frederick; Fergus, Mr. Fergus; Miss Wilson,
    Jane Wilson, Jane, sister Jane; Mr. Millward, Reverend Michael Millward; Mary, Mary Millward; Richard Wilson,
    Richard, Dick Wilson; Robert, Robert Wilson; Mr. Huntingdon, Huntingdon, Arthur Huntingdon; Milicent, Milicent
    Hargrave, Miss Hargrave, Milly; Annabella, Miss Wilmot, Annabella Wilmot, Lady Lowborough; Mr. Hargrave, Hargrave,
    Walter, Walter Hargrave; Hattersley, Mr. Hattersley, Ralph; Lord Lowborough, Lowborough; Grimsby, Mr. Grimsby; Mr.
    Boarham, Boarham; Mr. Wilmot, Wilmot
  shared: >-
    Mamma, I, Arthur, Arthur Graham, Master Graham, Miss Millward, God, Providence, Maker
  codes: >-
    I Gilbert, L Mr. Lawrence, R Rose, M Mrs. Markham, F Fergus, E Eliza, G Mrs. Graham, V Mr. Millward, a Arthur, A
    Mrs. Maxwell, H Mr. Huntingdon, B Mr. Boarham, U Mr. Maxwell, N Annabella, C Rachel, J John, m Milicent, W Mr.
    Hargrave, b Benson, O Lord Lowborough, T Hattersley, Y Grimsby, j Miss Wilson
  speeches: >-
    180 MV MV VM 184 LV VL LV VL LV ML 191 IL LI IL 197 EV VE 200 MI IM MI IM 207 G- 209 IG GI IG 213 GI IG GI aI 218
    GI IG GI 222 GI G- 225 a- 227 RI 231 G- IG GI IG 243 I- 247 IG aI Ia 271 LI IL LI IL LI IL LI IL 281 RI M- IM MI
    IM MI IM MI 292 FI E- R- 298 GF FG GF FG GF FG RF FR GF FG GF GI 311 RI 313 R- 326 GI IG GI IG GI IG GI IG 335 I-
    337 GI IG GI IG GI IG GI IG 346 GI IG GI 356 FI 358 IF 360 FI 364 I- 367 GI 369 IG 371 GI IG GI IG GI 544 IR RI IR
    RI IR RI IR RI IR RI IR RI IR RI IR RI IR RI IR RI IR RI IR RI IR RI IR RI IR 574 VI IV VI IV VI IV VI 582 VM MV
    585 VM MV VM MV VM MV IV 593 VM IV VM MV VM IV 603 IG 605 IG GI IG GI IG GI IG GI 614 IG 616 GI IG GI IG 621 GI IG
    GI IG 626 GI IG GI IG GI IG GI IG GI IG GI IG GI IG GI IG 643 GI IG GI IG GI IG 889 AG GA AG GA AG GA 896 BG GB
    899 BG GB BG GB BG GB BG GB BG GB BG 917 HG GH HG 922 HG 924 GH HG GH HG GH HG 931 HG AG GA AG 936 AG GA AG GA AG
    GA AG GA AG AG GA AG GA AG GA AG GA AG GA AG GA AG GA 974 GA AG GA 981 GU 988 G- 990 H- H- 993 G- 996 HG GH HG GH
    HG 1002 HG GH HG GH HG GH HG GH HG 1017 HG GH HG GH HG GH HG 1025 GH 1027 GH 1029 GH HG GH 1033 HG 1035 GH HG 1068
    HG HG GH HG GH HG GH HG GH 1078 AH HA AH HA AH HA AH HA AH HA AH HG AG GA AG GA AG GA 1098 HG GH HG GH HG GH HG GH
    HG GH HG GH HG 1112 HG GH HG GH HG GH 1120 GA AG GA AG GA AG GA AG GA AG GA AG GA AG GA AG GA 1263 HG HG 1268 HG
    GH HG GH HG GH HG 1276 GH HG GH HG GH HG 1284 GN NG GN NG GN NG CG GC CG GC CG GC 1297 CG GC CG GC 1314 HG 1316 HG
    GH HG GH HG 1371 HG GH HG 1375 GH HG GH HG H- GH HG 1383 GH HG 1386 G- 1388 JH HJ JH HJ GH HG GH HG GH HG GH HG
    1401 GH HG 1404 HG GH HG GH HG GH 1416 GH HG GH HG GH HG GH HG GH HG GH 1428 GH HG 1433 HG 1436 mG mG 1587 W- 1592
    GH HG GH HG G- Hb 1599 GH 1601 HG GH HG GH HG GH HG GH HG GH HG GH HG 1615 GH 1617 HG GH HG GH HG GH HG GH HG 1627
    HG HG GH HG GH HG GH HG GH HG GH HG HG 1641 GH HG GH HG GH HG GH HG GH HG GH HG GH HG GH HG 1681 H- 1684 NO ON NO
    1688 GO 1690 NG ON NO ON 1695 GN NG mN Nm 1700 mW Wm mG Gm 1705 WG 1707 WG GW WG 1711 TW 1713 YG YG GY YW GY 1719
    YG WY YG GY 1725 ON TO 1728 TH HT ON NO mT Tm mT Tm mT Tm mT Tm GW WT TW WT Tm mT Tm GT TG 1750 Tm 1876 TY YT TY
    YT HG 1882 GH HG GH GH HG GH HG GH 1892 CG GC CG GC CG 1898 GC GC CG GC CG 1905 WG GW WG m- 1910 WG 1912 WG 1914
    mW GW 1917 T- GT WG GW 1922 WG GW WG GW 1927 WG GW WG GW W- 1933 GW 1935 WG GW WG GW WG GW WG
  pronouns: >-
    108 G aaaaaaGGG GI aaGaG 113 a 116 L 118 aMaGaaaa 460 G 467 G 469 G G jjj jj jjj G G jjjjjLLj LLGL GGGGjj 535
    VVVVVGV VVV 538 GGGGGGGGGG 549 RGGGGGGGGGGGGa GGGG 795 GGG 803 GGGGG G GG 973 HHHHH? H 976 HHHHHH UUUUUUAAAAHAHHA
    979 HHHHHHHHHHHHHHHHH 1193 NNOONONOOONONOOOOOO ONN OOOONOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO O OOOOOOOOOOYYYOOYO 1264
    OOOOOOOONNOOOOOOOOOOONOONONOOO ON N NNNNNNNNN OO 1270 NNNOONNO O NOH 1573 WaWaWW WWW W WW W 1579 HHWWHH HH HHH
    1583 H H HW H W W HH 1591 HHHHHHHHHH ? ?HHH 1667 HHHHHHHHHHHHHH 1669 HHHHH HHHHHHH? HH??H
  things: Wildfell Hall, Wildfell, Hall; Grassdale, Grassdale Manor
- book: 2005_piccadilly_jim
  cast: >-
    Jimmy, Mr. James, James, Jimmy Crocker, James Crocker, Jim, Cyclone Jim, Piccadilly Jim, James B. Crocker; Ann,
    Miss Ann, Ann Chester, Miss Chester; Mr. Pett, uncle Peter, Peter, Patient Pete, Pett, Mr. Peter Pett, uncle Pete,
    Pete; Mr. Crocker, Bingley, Bingley Crocker, Mr. Bingley Crocker, Bing, Lord Crocker, Lord Bingley Crocker; Ogden,
    Ogden Ford, Oggie; Mrs. Crocker, Eugenia, Mrs. van Brunt, Mrs. Bingley Crocker; Mrs. Pett, Nesta, aunt Nesta,
    Nesta Ford Pett, Mrs. Nesta Ford Pett, Nesta Pett; Jerry, Jerry Mitchell, Mitchell, Mr. Mitchell; Lord Percy
    Whipple, Percy, Lord Percy, Battling Percy, Battler, Perce; Hammond Chester, Mr. Chester; Mr. Smethurst,
    Smethurst; Maggie, Celestine, Maggie O'Toole; Bill Blake, Mr. Blake; Willie, Willie Partridge; Elmer, Elmer Ford,
    Mr. Ford; Smithers, Mr. Smithers, Bud Smithers, Bud; Spike, Spike Dillon; Shaw, Bernard Shaw; Mr. Baker, Home Run
    Baker; Rollo, Rolly; Lord Wisbeach, Wizzy; Miss Trimble, Trimble; Reggie, Bartling, Reggie Bartling; Buck, Buck
    Maginnis
  shared: >-
    Crocker, Mr. Bayliss, American, American Mr. Pett, Mister Crockaire, Jimmy Crockers, Jimmy Abandons Piccadilly,
    Mother, Father, Lord, Carrots, Skinner, Chicago Ed, Gentleman Jack, Bill, Dad
  codes: >-
    C Mr. Crocker, B Bayliss, M Mrs. Crocker, J Jimmy, A Ann, P Mr. Pett, p Mrs. Pett, S Mr. Sturgis, T Miss Trimble,
    j Gentleman Jack, O Ogden, W Willie, Y Jerry, E Celestine, b Biggs, m Matty, R Clarence Renshaw, a Aida, t Marsden
    Tuke
  speeches: >-
    128 AP PA 131 AP PA 134 AP 136 PA 138 AP PA AP PA AP 144 Pp 166 Ap pA Ap pA Ap 172 P- 175 pP Pp pP 179 Ap pA 182
    Pp 354 CB BC CB BC 360 CB BC CB 364 BC CB BC CB BC CB BC CB BC 374 CB 381 BC CB BC 385 CB BC CB BC CB BC CB BC CB
    BC CB 397 CB BC CB 401 CB BC CB BC CB BC CB 409 BC 411 CB BC 414 CB CB BC CB BC 433 MC CM MC CM MC 439 MC 441 CM
    443 MC 445 CM MC CM 449 MC 451 CM MC CM MC CM 457 MC 474 pC 477 Cp 480 CP 482 PC CP 485 CP PC CP PC CP PC CP 493
    PC 495 CP PC CP PC CP PC CP CP 505 CB BC CB BC CB BC 515 pM pP 519 pM 521 Mp 523 pO Op Mp pM Mp 529 Mp pO O- Mp pM
    535 Mp 702 JB BJ JB BJ JB BJ JB BJ JB BJ JB BJ JB BJ JB BJ JB 722 CJ JC CJ JC CJ JC CJ JC CJ JC CJ JC 735 CJ JC
    738 CJ JC CJ JC CJ JC CJ JC CJ JC CJ 750 JC CJ 753 JC 756 JC 758 CJ 760 JC CJ JC 775 J? 777 ?J J? ?J 862 JB BJ JB
    BJ JB BJ JB BJ JB BJ JB AJ BA 876 AB 878 JA 880 JA 882 AJ BA JA 888 JB BJ 951 AJ JA AJ 955 JA AJ JA 959 AJ 961 JA
    AJ JA AJ JA AJ JA 969 JA 971 AJ JA AJ 975 JA AJ JA AJ JA AJ JA AJ JA 985 AJ JA AJ JA AJ JA AJ JA 994 AJ 996 AJ 998
    JA AJ 1001 AJ JA 1229 jp pj 1232 jp pj jp 1238 p- 1243 OY 1245 YO 1247 OY YO OY 1251 YO OY YO OY YO OY 1258 YO OY
    1261 OY 1263 YO OY YO OY YO OY 1271 OY 1273 OY 1275 OY 1277 OY 1285 YJ 1290 JY YJ 1293 JY YJ 1296 JY YJ 1329 JA
    1331 AJ JA 1334 AJ JA AJ JA AJ JA 1341 AJ JA AJ 1380 JA AJ JA 1387 J? 1390 ?J 1394 PJ 1396 JP 1398 PJ 1400 JP 1402
    PJ JP PJ JP 1407 PJ JP PJ JP PJ JP PJ 1415 JP PJ JP 1419 PJ JP 1422 PJ JP PJ JP PJ 1428 JP PJ JP 1432 PJ JP PJ JP
    1437 PJ JP PJ JP PJ JP PJ JP PJ JP PJ JP 1679 pW 1681 Wp 1683 pW Wp pW Wp pW Wp 1690 J- 1693 jJ 1695 Jj jJ 1698 Jj
    jJ Jj jJ Jj jJ Jj jJ Jj jJ Jj jJ Jj jJ 1713 Jj jJ Jj jJ Jj 1719 jJ Jj jJ Jj 1724 Jj jJ Jj jJ Jj jJ Jj jJ Jj jJ Jj
    jJ Jj jJ 1739 Jj jJ 1742 Jj jJ Jj 1746 jJ Jj 1903 pS 1905 pS 1907 Sp pS Sp 1911 Sp 1913 pS Sp pS Sp pS Sp 2029 AJ
    2031 AJ JA 2034 AJ JA AJ 2038 JA 2040 AJ JA AJ JA AJ JA 2047 AJ 2049 AJ JA AJ 2053 AJ JA 2056 OJ JO 2059 OJ JO OJ
    JO 2064 OJ JO 2067 OJ 2069 JO 2071 OJ JO OJ JO 2076 OJ JO OJ 2080 OJ 2082 JO OJ JO OJ JO OJ JO OJ JO 2092 OJ JO
    2117 AJ JA AJ JA AJ JA AJ JA 2126 AJ 2128 AJ 2131 jJ 2133 Jj 2135 jJ Jj 2138 jJ Jj 2141 jJ Jj 2144 jJ 2146 Jj 2148
    Jj jJ Jj jJ Jj 2154 jJ Jj jJ Jj 2159 jJ Jj jJ Jj jJ Jj jJ Jj 2168 jJ Jj 2171 jJ Jj 2174 jJ Jj jJ Jj jJ 2180 Jj jJ
    Jj jJ 2185 Jj jJ 2270 JC CJ JC 2274 CJ JC CJ JC CJ JC CJ JC CJ JC CJ JC CJ JC CJ JC 2291 CJ JC 2294 CJ JC CJ JC CJ
    2300 JC 2302 CJ JC CJ JC 2307 CJ JC CJ JC 2312 CJ 2314 JC 2321 ET 2323 ET 2325 ET TE ET 2329 TE 2331 ET 2333 ET
    2335 TE ET 2338 TE 2480 T- 2482 Tj 2486 jT Tj 2493 T- pT 2496 j- 2498 T- 2653 PC CP 2656 TM MC TM MT TM 2662 TM MT
    2665 TM 2669 MC CM 2672 MC 2674 CM 2676 CM 2678 PC MC PM 2682 CM 2684 MC 2686 CM MC 2689 JC CJ 2692 MC 2694 CM MC
    2697 CM 2699 PC 2701 CP JC 2704 MJ JM 2707 JC 2711 JA 2713 JA 2715 AJ JA AJ JA AJ JA AJ
  pronouns: >-
    168 JJJJJ 171 PAPAAAAAAA P PPPP PPPPPP 177 MM 180 JJ 185 JJ Ap A 227 ppPPjjAj APAAY E Eb EE 233 Yb b 236 bpp
    OYYYYYYYYYYYYYYYYYYAYYYYYA 239 A AOOAOOAO O 478 pppCpppppppM PPPPPPPPPPPPP 481 P 484 PP 489 m m 492 P P CCC C 503
    CCP 940 JJAAJAJAJJJJ?A J 944 JJJAAAAA AAA 955 J 958 AA? 1278 YOOO ??YYYYYp 1282 J YYYYpYYAYAAAAAYYYYYYYAA YYY Y Y
    Y 1499 OJJJJO 1501 ppp pOO 1504 OO 1506 OOO 1508 P 1515 AAA AAAA AAAAA 1660 AAAAAAAjAAAARA AAJJjJJJJJJ JJ 1664
    ppJpp J JC C C ppp 1671 AAAAAAAJJAJAAJJA 1839 pappp ppJJppppptpptpJppJpJp JpJJJJJJtt 1843 Jttp pp YYY ppppYJYY
    JJYYYYYYYYYJppJJY
  things: >-
    England, Old England; America, United States of America, US, United States; Chronicle, Sunday Chronicle; Riverside
    Drive, Drive; Six Hundred Club, Six Hundred Club in Regent Street; Society, London Society; Lambs, Lambs Club;
    Daily Sun, Sun; English Secret Service, Service, Secret Service; Klip, Klipstone's Kute Kollar Klip, Klipstone's
    Kute Klip
  vague: This Great City, York, City
- book: 4276_north_and_south
  cast: >-
    Margaret, Miss Hale, Miss Margaret, Margaret Hale; Mr. Hale, Richard, Vicar; Edith, Miss Edith; Mrs. Hale, Maria,
    Miss Beresford, Aunt Hale; Dixon, Mrs. Dixon; Mr. Thornton, John, Thornton, John Thornton; Mr. Lennox, Mr. Henry
    Lennox, Henry Lennox; Mrs. Shaw, aunt Shaw; Frederick, Master Frederick, Fred; Mr. Bell, Bell; General Shaw,
    General; Bessy, Bessy Higgins, Bess; Higgins, Nicholas Higgins, Mr. Higgins, Nicholas; Susan, Susan Lightfoot;
    Fanny, Miss Thornton; Mary, Mary Higgins; Boucher, John Boucher; Dr. Donaldson, Doctor
  shared: >-
    Lennox, Papa, Mamma, Mother, God, Lord, Almighty, Hoo, Hale, Jack, Father, Captain
  codes: >-
    M Margaret, L Mr. Lennox, H Mr. Hale, R Mrs. Hale, D Dixon, T Mr. Thornton, S Mrs. Thornton, N Higgins, B Bessy, d
    Dr. Donaldson, F Fanny, A Mrs. Shaw, G Mrs. Gibson, E Edith, n Newton, s Sarah, J Jane, f Frederick
  speeches: >-
    8 A- GA GA AE MA 14 AM 17 Mn nM 22 LM ML LM LM ML LM ML LM ML LM ML LM 35 ML LM ML LM ML LM ML LM ML LM ML LM ML
    LM ML LM ML LM ML LM ML 63 M- 67 RM MR RM MR RM MR 75 sM 90 RM 92 MR RM MR 96 ML LM ML LM ML 102 ML LM 108 HM 118
    L- L- 121 H- 123 LM ML LM ML LM LM LM ML LM LM ML LM ML 137 LM ML 140 LM 142 L- 144 LM 152 HM HM MH 156 MH 158 HM
    160 MH HM MH HM HM HM MH HM HM HM HM MH HM 174 HM MH HM MH 179 HM MH HM MH HM MH HM MH HM HM MH MH HM MH HM 195 HM
    MH HM MH HM MH HM 203 MH HM 206 MH HM MH HM MH 212 HM HM MH HM MH 220 RM MR 373 RM RM DR MD 378 HM 388 NM MN NM
    392 MB BM MB BM 397 NM B- NB 401 MN NM MN NM 406 MN NM 409 BM NB 416 HR 418 RH HR RH MR HM 424 MH R- M- 430 ST 432
    ST TS ST TS ST TS ST TS 441 ST 443 TS ST TS S- 454 TH HT 458 TH MT TM RT TR HT TH RT MR HT TH 470 TH HT TH MT TM
    T- HT TH HT TH HT 482 T- 486 HM MH RH HR MH HM MH HM 495 MH HM 498 MB BM MB BM MB 504 BM MB BM MB BM MB BM MB BM
    514 BM MB 517 BM MB NM MN 522 NB 524 BM 526 BM MB NM 531 RM MR H- 535 MH HM MH HM RH HR RH MH HM 621 BM MB BM MB
    BM MB BM MB BM MB BM MB 634 BM MB BM BM MB BM MB BM MB BM MB BM MB BM MB BM MB BM MB BM MB BM 657 HM MH HM MH HM
    MH HM 670 RM MR RM MR RM 676 RM 678 RM MR RM RM MR RM MR RM MR RM 711 HS SH HS SH MS SM HS 719 SH 721 SM MS SM HS
    726 SM MS SM MS SM 732 MS SM HS SH HS SH MS SM HS SH MS SM MS SM 747 TH MT TH HT TM MT TM MT TM MT TM MT TM 761 MT
    TM MT TM MT TM 768 MT RM MH HM MH TM 776 HT 778 TH HT 787 MT TM MT HM TM MT TM HT T- MT TM 799 TM 914 BM MB BM MB
    BM MB BM MB BM MB BM MB BM MB BM MB 931 B- 936 HM 938 HM MH HM MH HM 944 MH HM MH HM MH HM MH HM 953 HM 955 HM HM
    MH HM 960 TS ST TS FT TF FT TF FT 969 S- FS TF ST F- TS ST TS ST TS ST TS ST TS ST 1000 T- 1005 RM MR RM MR RM MR
    1012 RM 1014 BM MB 1150 MH HM dH Hd 1155 dH Hd Hd 1160 Md dM Md 1166 ?M 1195 TM MT TM MT TM TM MT TM MT TM MT 1207
    TM MT 1210 M- M- ?- T- TM MT M- 1218 T- ?T 1221 T- 1223 MT TS TM TS ST TS ST 1231 SJ JS SJ JS SJ JS SJ 1239 FS SF
    FS SF FS SF F- FJ 1249 JF FJ JF FJ JF FJ 1256 FJ JF FJ JF FJ JF FM 1308 TS ST TS ST TS ST TS ST TS 1319 TF ST 1322
    TS 1404 MB BM 1407 MB BM MB BM MB BM MB BM 1416 R- MR 1425 MR RM MR RM MR RM RM MR RM MR 1436 HM MH HM MH HM MH HM
    MH HM 1455 ST 1457 TS 1459 ST TS 1462 TS ST TS ST 1467 TS 1475 dT Td dT Td dT 1481 Td dT Td dT ?T ?T T? 1489 T-
    1491 TR HM T- 1522 M- 1533 NM MN NM MN MN 1633 NM MN NM HN NH 1639 MN HN 1647 EM 1649 RM MR 1652 RM MR RM 1656 MR
    RM MR RM 1661 RM MR RM MR RM MR RM MR RM MR RM MR RM MR RM 1677 MH 1679 MT 1689 RS 1691 SR SR SR RS SR RS SR 1699
    RS SR
  pronouns: >-
    74 MMMMMMMRMMMMffMMMMMMHMMMMMMffMMfffDDRRRRDRRDDDDfMMRHHHHHH??HH 272 DDDDDRMRMDDDDMMHHHMMMHH R HHH R 278 R 280 MR
    303 MMLMMMMLLLMMLLLLMLLLLLLM?MMMMMMMMM MMMMM M 470 ?????? 472 ???? 474 TMTTTMMMTTTTMTTTTTTT SSSS 1159 RRRRRRRdRRR
    1161 RRRRRddS 1163 RRRRRRRRHH MMMMMMMMMMMMMMMMMMMMMMM 1319 FTTTST S F 1323 SSSS M STSTTTTTT? SS ST 1330 MM TMM M
    MTTTS MMMMMS TTMM TSTSSSMMSTSTSSSS 1394 MMMMMMLMMTMMTTTTMTTMTTMMTTMMTMTMTMMMMT TM MTMTTMMTMMM MTTMTMMTMTMTMM
    MTMMMTTMMMMMMM 1604 B-BBBNB-- NMNM 1607 NMNBBB HHNHN NNN
  things: Milton, Milton Northern; Church, Church of England; North, North of England; Great City, Holy Jerusalem
  vague: Street, His Church, Crampton Crescent, Bracy, Nation
- book: 95_the_prisoner_of_zenda
  cast: >-
    I, Rudolf Rassendyll, Rassendyll, Mr. Rassendyll; Sapt, Colonel Sapt, Colonel; Fritz, Fritz von Tarlenheim, Master
    Fritz, Captain von Tarlenheim, Count Fritz; Michael, Black Michael, Duke, Duke Michael, brother Michael, cousin
    Michael; Flavia, Princess Flavia; Marshal, Marshal Strakencz, Strakencz; George, George Featherly; Johann, Master
    Johann; Rose, Lady Burlesdon; Robert, Lord Burlesdon, Bob; Detchard, Mr. Detchard; Bertram, Bert, Bertram
    Bertrand, Bert Bertrand; Antoinette, Antoinette de Mauban, Madame de Mauban, De Mauban; Cardinal, Eminence,
    Cardinal Archbishop; Countess Helga, Helga, Countess Helga von Strofzin; Sir Jacob, Sir Jacob Borrodaile, Jacob;
    Rupert, Rupert Hentzau, Hentzau; Count Stanislas, Count Stanislas von Tarlenheim; De Gautet, MM De Gautet; Max,
    Max Holf
  shared: >-
    King, Rudolf, Majesty, Highness, Royal Highness, Elphberg, Tarlenheim, cousin Rudolf, Prince Rudolf, King Rudolf,
    His Majesty, Almighty God, Prince, Earl, James, Baron Rassendyll, Lad, Belgian
  codes: >-
    I I, S Sapt, M Michael, A Antoinette, D Detchard, J Johann, F Fritz, R Rupert, O Rose, B Robert, b Bertram, G
    George, K King, j Josef, P Flavia, m Marshal, X Max, k Krafstein, g De Gautet, s Sir Jacob Borrodaile
  speeches: >-
    2 OI IO OI IO 7 OI 9 OI 11 BO IB OB BO OB I- 18 OB BO IO OB BO IO OI 26 IO 31 OI IO OI IO OI 37 IO OI IO OI IO 43
    IO OI IO OI BO IB OI IO BI OI 58 bI Ib 61 Gb bG Gb bG I- GI bG Ib bI 102 ?? ?? I? ?I I? ?I 109 ?I 111 I? ?I I? ?-
    J? 117 ?J ?? 120 ?J ?J 123 IJ JI ?J JI I? 129 JI IJ 132 ?I 186 KS SK IK KI FK KF SK KI IK KI 197 KI 199 Kj 201 Kj
    203 FK SK 207 KF 209 FI S- KI 214 K- IK 218 jK Kj 221 K- 228 IS SI IS FI 233 FI S- 236 I- SI IS SI IS 242 F- IF
    245 S- IS SI IS SI FS 252 SI IS SI FS 362 ?- 369 PI 371 PI 374 IP PI IP IP 379 PI IP PI IP PI 385 IP 387 PI 393 FI
    IF SI IS 398 SI IS 401 SI IS 404 SI IS 407 SF FS SF FS SF FS SI IS SI IS 418 FI S- 421 SI 423 SI 425 ?S SI ?S S?
    430 S? 457 M? ?M M? ?M 463 M? 466 SI IS SI 471 SI 473 SI 475 SI 477 IS SI 480 IS 482 SI IS 485 IS 489 SI 491 IS
    495 SI IS SI IS SI 501 IS 503 IS 505 SI IS SI IS SI IS SI IS SI IS SI IS SI IS SI 521 SI IS SI SI 526 IS SI IS SI
    IS SI 533 IS SI IS SI IS SI IS SI 542 SI IS SI IS SI 548 SI 551 IS SI IS 555 SI 558 SI IS SI 580 FI 582 SI 584 FI
    IF 587 F- SF 590 SI 592 I? S? 595 F- IF 601 F- SF IF F- SF IF SI I- S- I- F- SF FS SF FS SF FS SF I- SI FI I- SF
    FS SF IS SI 633 PI IP 636 PI 638 IP PI IP 642 PI IP PI IP PI IP PI IP 742 IS SI IS SI IS SI 750 SI 752 IS 754 SI
    758 IS SI 761 SI IS SI IS SI IS SI IS 770 IS SI IS 774 IS SI 777 SI IS SI 781 AI 783 AI IA AI IA AI IA AI IA AI IA
    AI IA AI 797 IA 799 AI 801 AI IA AI 805 AI 807 DI 809 DI ID DI ID DI 815 DI AI ID DI AI 821 ID DI 824 I- I- DI AI
    ID 830 I- 832 IA AI IA 837 I- DI I- 841 I- DI 845 I- 874 SI IS 877 SI IS 883 PI IP 886 PI IP PI 890 IP 892 PI IP
    895 PI IP PI IP PI 901 IP 903 PI I- IP PI 909 IP 911 SI 913 IS 915 SP 917 S- 919 P- 923 IS SI 926 IS 928 SI IS SI
    IS SI IS SI IS SI IS SI IS SI IS SI 987 Im 989 mI Im 992 Im mI Im mI Im mI 999 FI 1003 PI IP PI IP IP PI IP 1011
    IP 1013 IP 1015 PI 1017 IP PI IP 1021 IP PI 1024 IP PI IP PI IP PI IP PI IP PI IP 1036 PI 1038 PI 1040 IP PI 1043
    IP 1045 PI IP PI IP PI 1051 IP 1102 I? ?I I? ?I I? ?I I? 1110 ?I I? ?I I? ?I 1130 SI IS 1133 SI 1135 SI IS SI 1139
    SI IS F- IS SI IS 1164 RI IR RI IR RI 1170 IR RI IR RI IR RI 1187 FI 1191 JI 1194 IJ JI 1197 IJ 1199 IS SI 1202 IS
    SI IS 1213 I- 1216 DK 1218 DK 1220 KD DK 1223 KD DK 1227 -X 1229 IS 1231 R- 1233 R- -R 1236 Rk 1239 IR 1241 IR R-
    S- IS 1250 IP 1252 ?I 1254 I? 1297 IR RI IR RI IR RI PR RP 1306 IR 1308 RI IR RI IR RI IR RI IR RI IR RI 1320 RI
    IR RI IR IR 1326 RI 1328 IR RI IR RI IR RI IR RI 1337 PI 1339 PI SP 1342 PI IP 1345 I? ?I 1350 SI 1355 RM JI IJ JI
    IJ JI IJ JI IJ JI 1366 IJ 1374 IJ JI IJ JI IJ JI IJ JI 1383 IJ JI IJ JI IJ JI IJ JI IJ 1394 SI IS SI IS SI IS 1402
    FI 1641 PI 1643 IP 1645 IP PI IP PI 1650 IP PI IP PI IP PI 1658 IP PI 1661 PI 1664 PI 1666 PI 1668 PI 1670 IP 1672
    IP PI 1676 I- SI 1679 FI 1681 SI 1686 Gb GI IG GI IG 1692 IG GI 1698 OI IO OI IO OI IO OI IO OI IO OI
  pronouns: >-
    357 K KKK ?MMMM ? PP P PPPPP? MMMMMSM 914 PPPSPS 916 SS 920 PSSSSSSSP SSP S 924 S S 927 SS S 934 S 936 S 1426
    AAARRAAARRRA 1428 RARAAA 1430 R R ARR MM MA MAARAM R MMM M MM AA RRA 1443 RR MMM M 1451 MMMM 1462 RR 1465
    RRRRRRRRRRRRRRR RRRRRRRR 1471 RRRg 1518 RR RAAAAAAAAR 1521 ARAAAAA RRAR RAARRARR RR RR 1527 RRRRRRRRRRRRRRR
    RRRRRRR 1542 RRRR 1548 KK 1555 R RRRRRRRRRRRRRRFFFFRRRRRRR RRRRRRRRRRRRR RRRRR RRRRRRFF F 1570
    MAMMMMMAAAAAAMAMMMAMAAAAMAMAAAMMAMAAMMM RARAARRAAAAAARAARRRAARMRMRRMAMAMAA 1700 Osssss s sO 1709 KOO K 1712 O 1714
    BBBMB 1716 O O 1719 O 1723 B 1725 B B 1731 BBBB
  things: Castle, Castle of Zenda; Palace, Royal Palace; House of Elphberg, Royal House; Court, Ruritanian Court
  vague: Old Castle, Kingdom
- book: 8867_the_magnificent_ambersons
  cast: >-
    Georgie, George, Georgie Minafer, George Amberson Minafer, George Minafer, Mr. George Amberson Minafer, Master
    Minafer, Georgie Minnafer, King Minafer, Mr. Minafer, Jawge; Lucy, Miss Morgan, Miss Lucy Morgan, Lucy Morgan;
    Isabel, Isabel Amberson, Miss Amberson, Miss Isabel Amberson, Miss Isabel, Isabelle Amberson, Mrs. Minafer; George
    Amberson, Amberson, Uncle George, Uncle George Amberson, brother George, Honorable George Amberson, Mr. George
    Amberson, Honourable George Amberson; Morgan, Mr. Morgan, Eugene, Eugene Morgan, Mr. Eugene Morgan, Gene Morgan;
    Major, Major Amberson; Fanny, Miss Fanny, Aunt Fanny, Fanny Minafer, Miss Fanny Minafer, Miss Minafer, Aunt Fanny
    Minafer; Fred, Fred Kinney; Mrs. Foster, Mrs. Henry Franklin Foster; John, John Minafer, Uncle John; Wilbur,
    Wilbur Minafer; Reverend Malloch Smith, Reverend Mr. Smith, Mr. Malloch Smith, Malloch Smith, Mr. Smith; Sydney,
    Uncle Sydney, Uncle Sydney Amberson; Charlie Johnson, Mr. Charlie Johnson, Charlie; Amelia, Aunt Amelia, Amelia
    Amberson; Aleck, Aleck Minafer; Janie, Janie Sharon; Frank Bronson, Frank, Bronson; Mary, Mary Sharon
  shared: >-
    Mr. Kinney, Kinney, Minafer, Mr. Amberson, Papa, Mr. Frederick Kinney, Uncle George Honourable George Amberson,
    Aunt, Uncle, Mother, Miss, Mr. M., Lord, God, Father, Sharon
  codes: >-
    G Georgie, L Lucy, A George Amberson, S Isabel, M Morgan, F Fanny, W Wilbur, s Reverend Malloch Smith, f Fred, J
    Charlie Johnson, j John, m Major, B Frank Bronson, a Amelia, T Tom, H Mrs. Horner
  speeches: >-
    45 G? 47 ?G G? ?G G? ?G G? ?G 55 Gs sG Gs sG 85 SG GS 88 GS SG 103 ?G G- fG GJ JG f- Gf 161 j- 164 WG 169 GL LG GL
    LG GL LG GL LG 178 GL LG 226 GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL 246 LG 248 GL 252 LG GL LG
    GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG
    GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG AG GA AG GA AG GA AG GA AG GA AG GA AG GA AG GA AG GA AG GA GL 423
    LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG 443 LG GL GL 447 G- LG 450 GL 453 G- G- LG 459 L- MS SG
    463 GS SG GS SG 468 G- AG M- 472 M- SG GS SG GS MS SM MS A- MA 484 FL LF FL LG GL LG 491 GL LG GL LG GL LG GL LG
    GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG 520 ?- 522 LG GL WG GW SG G- 647 ML LM ML LM ML LM ML
    LM ML LM ML LM ML LM 664 mL Wm mS Sm F- M- mM Mm 674 FG GF FG GF 679 GS SG GS SG GS SG GS 687 GS SG GS SG GS SG GS
    SG GS SG GS SG GS 701 SG GS SG 707 GS SG GS SG GS SG GS SG GS SG 799 LG GL LG GL 804 GL 806 GL LG GL LG GL LG GL
    814 GL 816 GL LG 819 GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG 843 GF SG GS SG GS 851 FG
    WG GW FG GF FG GF FG W- GS SG GS SG GS WG GW WG SG 881 Ba aB Ba aB Ba aB 889 aG Ga aG Ga aG BG GB 898 AG GA AG GA
    AG GA AG GA AG GA AG GA AG GA 913 AG GA AG GA AG GA AG GA AG GA AG G- 928 GF FG 931 FG GF FG FG GF FG GF FG GF FG
    GF FG 944 GF FG GF FG 949 GF FG 981 AS 984 AM MA AM MA AM MA AM MA AM 1252 SF FS SF FS SF FS SF FS 1261 SG GS SG
    GS 1286 SG FG GF FG GF FG GF FG GF FG GF FG 1300 FG LG GL LG GL G- G- 1308 G- G- 1313 FG mG 1317 mM Mm mM Mm mM Mm
    mM Mm mM Mm mM Mm 1330 G- 1333 mG Gm mG Gm 1338 M- SG GS SG GS SG mG Gm mG Sm 1349 m- 1352 FG 1371 SG GS SG GS SG
    GS GS SG GS SG GS SG GS SG GS 1387 GF FG GF FG GF FG 1396 LG GL 1399 GL LG 1402 GL 1405 TG GT TG 1413 SG 1416 G-
    1420 GF FG GF FG GF FG GF 1428 GF FG 1431 GF FG GF FG GF FG GF FG 1440 GF 1865 MA AM MA 1871 SA AS SA AS 1877 m-
    1879 FG 1881 AG 1901 SG GS SG GS SG GS SG GS SG 1912 AG 1914 GA 1917 AF 1919 FG 1922 A- 1925 FG GF FG GF FG GF FG
    GF FG GF FG GF FG GF FG GF FG GF FG GF FG GF FG GF FG 1952 GS SG 1957 AF FA AF FA AF FA AF FA AF FA AF FA AF 2057
    GF FG GF FG GF FG GF FG GF FG GF FG GF FG GF FG GF FG GF BG GB BG 2080 GB BG GB BG 2085 BG GB BG GB GB BG GB BG GB
    BG GB BG GB 2099 BG 2101 F- FG 2104 ?- ?? ?? ?? 2116 G- 2201 ?G G? 2209 M- 2221 HM MH HM MH HM MH HM 2232 HM MH HM
    MH HM MH HM MH HM MH HM MH HM MH HM MH HM MH HM MH HM MH HM MH HM 2258 MH HM MH HM MH HM MH
  pronouns: >-
    31 SMSSMMMMMMASMMMSSSS W ?WS SMSSSM SM S? 38 SSMMSSMSSSSSWSW 142 GGGjjjjjGjGGGGG jjjjjjjjjj??jm FFF jGGG 216 LLL
    GLLGGLL? 224 G L GGGG L 233 L 240 G 242 LG L GG GLGGGLL L 650 SL 652 S WWW WFGF W GGG GL G G LMGGGGLLGGG LM 663
    LGL GGLLGGLLLLLLLLmLmmLMLMMMmMS 951 GGGGGaGGGGG GFGa 955 LLLGGLGLGG LG 1910 SGGGSGGSGSGGSSSG GGGGGGG GGG m- S??S
    1917 S FFF SFSSS 1922 mmmmmmmmmmmmmmmmmmmmmSmmmmmmmm 1967 ???????? ?F? ? AA SAAS ASSS mSmmmmSmmmm mmmmmmmmmSmm Amm
    m GmFFF m mm mmmmmmmmmmmm
  things: >-
    Amberson Mansion, Mansion; National Avenue, Avenue; Amberson Addition, Addition; Amberson Boulevard, Boulevard;
    Amberson Estate, Estate; Tennyson Club, Women's Tennyson Club; F O T A, FOTA
  vague: F P Akers Akers Chemical Company
- book: 233_sister_carrie_a_novel
  cast: >-
    Carrie, Sister Carrie, Carrie Meeber, Caroline Meeber, Caroline, Miss Madenda, Cad, Mrs. Drouet, Mrs. Wheeler;
    Drouet, H. Drouet, Charlie, Charley, Drew, Mr. Drouet; Minnie, Mrs. Hanson; Hanson, Sven; Hurstwood, Mr. G. W.
    Hurstwood, Mr. Hurstwood, George; Mrs. Hurstwood, Julia; Mr. Quincel, Quincel; Mr. Bamberger, Bamberger; Vance,
    Mr. Vance; Ames, Bob, Mr. Ames
  shared: >-
    Fahrway, Blyford, Mr. Blyford, Laura, Ray, Pearl, God, Lord
  codes: >-
    C Carrie, D Drouet, H Hurstwood, N Hanson, M Minnie, W Mrs. Hurstwood, J Jessica, m Mrs. Morgan, B Mr. Bamberger,
    Q Mr. Quincel, Y Moy, E Evans, G McGarren, P Patton, L Mr. Millice, S Shaughnessy, h Harry
  speeches: >-
    5 DC CD 9 DC CD DC 13 CD DC 18 DC CD 21 DC CD 160 ?C 163 C? ?C 168 ?C 170 ?C C? ?C C? ?C 281 C? ?C 286 ?- ?- 291
    ?C 294 ?C 298 ?C 311 HD 313 DH HD DH HD DH HD HD DH HD DH 324 HD DH HD DH HD DH HD DH 336 HD DH HD DH HD 342 DH HD
    DH HD DH HD 349 DH HD DH HD DH HD DH HD DH HD DH 363 NC CN 366 NC CN 372 MN NM MN NM 377 NM MN 381 NC 384 MC 615
    DC 620 MN NM MN 624 MN NM 627 MN NM 630 M- 634 DC 636 CD DC CD DC 641 DC 643 DC CD DC 649 DC CD 652 DC 654 DC 658
    DC 660 DC ?- CD DC DC 667 DC 671 CM MC CM 675 MC 678 MC MC 681 NM MN NM 685 HD HD DH HD DH 691 DH HD DH HD DH 700
    WH HW 710 W- 712 W- 714 H- 716 W- 718 J- 720 H- WH HW 724 JW 726 JW WJ JW WJ JW WJ JW 734 JW WJ JW 738 WJ JW WJ JW
    WJ 745 H- 748 WH 750 HW WH HW WH 755 ?H 757 HW WH HW 761 HW WH 768 D- C- 775 DC 777 DC CD 780 -C C- -C 788 DC CD
    850 -C -C -C 854 DC 856 CD 866 DC CD 869 DC 871 DC 873 DC 877 DC CD 880 H- 883 H- 885 D? ?D 889 H- 892 H- D- HD DH
    HD DH HD DH HD DH 904 DC CD DC CD DC CD 911 ?D DC HD DC CD DC CD 919 CD 1001 HC 1003 C- 1005 C- H- 1018 YH 1020 HE
    1027 HC CH HC 1033 HC CH 1036 HC CH HC 1040 HC CH HC 1044 HC 1046 HC CH 1049 HC 1051 CH HC 1054 HC 1056 HC 1058 HC
    1060 C- 1062 HC 1064 HC 1066 HC HC 1069 HC 1081 HC CH HC 1085 CH HC 1089 HC 1091 HD DH 1094 HD 1096 HD DH HD DH HD
    DH HD DH 1105 D- H- 1109 DC CD DC 1113 DC 1115 DC CD DC CD DC 1121 CD DC 1125 CD DC 1128 DC 1130 CD DC 1133 CD DC
    CD DC CD 1139 DC CD DC 1143 HC 1199 WJ JW HJ JH HJ JH H- WH 1213 C- 1222 HC CH HC 1226 HC 1228 HC CH 1231 HC 1233
    CH HC 1236 CH 1238 HC CH 1241 HC 1243 CH HC 1246 CH 1248 HC 1251 HC 1253 CH 1255 HC CH HC 1259 CH HC CH 1265 HC CH
    HC 1376 DC CD DC CD 1382 C- 1384 C- 1386 DC CD DC CD DC CD DC 1394 DC CD DC CD DC 1401 CH 1403 H- HC 1406 HC 1410
    HC CH HC CH HC 1417 HD 1419 HD DH 1422 HD DH HD DH HD DH HD 1430 DH HD DH HD DH HD DH HD DH HD 1441 HD DH HD 1445
    LC 1457 ?m 1459 ?m m? ?m m? ?m B- ?B C- QC ?- Q? 1510 HC CH HC 1514 HC CH HC 1518 HC CH HC CH 1525 HG GH HG GH
    1533 Pm 1541 H- ?H H? ?H H? ?H H? ?H H? ?H H? ?H H? ?H H? ?H ?H H? ?H H? ?H 1564 H? ?H ?H H? ?H H? ?H H? 1575 HD
    1719 WH 1721 HW WH HW WH 1726 HW WH HW 1730 WH HW WH HW 2031 CD DC CD DC CD CD DC 2039 DC CD 2042 DC 2044 DC CD
    2047 DC CD DC CD 2052 DC CD 2055 DC CD C- DC CD 2061 DC CD DC 2065 CD DC CD DC 2070 CD 2072 DC CD DC 2076 DC CD DC
    2082 DC 2084 DC 2086 DC 2088 DC 2091 DC 2093 DC 2095 DC 2097 DC 2099 DC CD 2237 ?C 2239 ?- 2241 ?C 2243 ?? 2245 ??
    2248 ?C 2250 C? 2252 ?C C? 2255 ?C 2349 H- 2351 H- 2353 -H 2355 H- 2357 -H 2360 -H 2362 H- 2376 H- 2378 H- 2380 H-
    2382 H- 2384 H? 2386 H? H? 2389 H? ?H H? 2393 H- 2395 H? 2397 H? ?H H? 2401 C? ?C 2404 HC 2406 HC H? 2410 CH HC
    2413 CH HC 2416 CH HC 2434 H- 2440 CH HC 2444 CH 2446 CH 2448 CH HC CH 2453 HC 2455 CH 2457 HC CH HC 2461 HC CH
    2464 HC 2468 HC 2470 CH 2472 HC HC CH 2476 HC 2479 HC 2481 HC CH HC CH HC 2488 HC CH 2492 HC 2496 CH HC 2500 HC CH
    HC 2626 ?H 2628 H? ?H 2631 H? 2633 ?H 2635 H? ?H H? 2639 CH HC 2682 H? CH HC CH 2692 HC 2696 SH 2698 HS SH HS SH
    2707 CH HC CH HC HC CH 2714 HC CH HC CH HC 2724 ?H H? ?H H? ?H H? ?H H- 2741 CH HC CH 2745 HC CH HC CH
  pronouns: >-
    263 C ?C CCC CCCCC C? 269 hh ?? Ch 273 hh ???? ? ? ???? CCCCCCCCCCCCC CCCC ? C ? 527 CCCCCCCCCC CCCCCCCCCCCC
    CCCCCDCC CCCC CCCCCCCCCCCCC CCCCCCCC CCCCCCCCCCCCCCCCCCC 801 CHHHHHHHHHHHH DDDDDDDDD 805 D 808 HHHHCC HHHHHHCHHCHC
    811 HH HHHDHHHDC 1010 HHHHHHHHHHHHHHHHHHHHHHHHHHHH??HH H?? HHHHHHHHCHHDHH 1708 DDHHHCHDHD H 1711 HD 1714 HHHHHHHHH
    HHHW HHHHHHHHHW 1718 HWWHWH 1721 H W H W WW H W H HHH 1743 WWWWWWWW HHHHHHHHCCH CCHCCDCDCCCCCCHCHCC DCDDC DD 1749
    D 1751 C DDDDCCDDD DCCCC DDD 2670 CCCC HHHHHHHHHHHHH C H HC C 2677 HH HH HHHC C HHHHH HHH 2685 C 2687 H
  things: >-
    Ogden Place, Ogden; Adams Street, Adams; Van Buren Street, West Van Buren Street; Washington Boulevard, Boulevard;
    Hudson, Hudson River; Monroe Street, Monroe; Wabash Avenue, Wabash; Shore Drive, North Shore Drive; Custer, Custer
    Lodge; Lake Shore, Shore
  vague: York, Broadway Flaunts, Washington, Throop Streets
- book: 599_vanity_fair
  cast: >-
    Rebecca, Miss Sharp, Miss Rebecca, Miss Rebecca Sharp, Becky, Becky Sharp, Rebecca Sharp, Miss Becky, Sharp;
    Amelia, Miss Sedley, Miss Amelia, Emmy, Miss Amelia Sedley, Amelia Sedley, Melia, Sweetest Amelia, Miss Emmy, Mrs.
    George Osborne; Dobbin, Figs, Captain Dobbin, William Dobbin, Captain William Dobbin, Mr. William Dobbin, William,
    Gulielmo Dobbin, Mr. Dobbin, Will, Dob; Sir Pitt, Sir Pitt Crawley, Baronet, Sir P; Miss Pinkerton, Barbara
    Pinkerton, Minerva, Semiramis, Hammersmith Semiramis; Joseph, Jos, Joe, Joseph Sedley, Mr. Joseph, Mr. Jos, Mr.
    Joseph Sedley, Jos Sedley, Joe Sedley, Mr. Jos Sedley, Collector; George Osborne, George, George Sedley Osborne,
    Lieutenant Osborne, Mr. George Osborne, Mr. George, Captain Osborne, Lieutenant; Mrs. Sedley, Mrs. Sed; Mr.
    Crawley, Mr. Pitt, Mr. Pitt Crawley; Cuff, Mr. Cuff, Mr. Reginald Cuff; Lady Crawley, Miss Rose Dawson; Miss
    Jemima, Jemima, Miss Jemmy, Miss Jemima Pinkerton, sister Jemima; Sambo, Mr. Sambo; Mrs. Tinker, Tinker, Tink;
    Hodson, Mr. Hodson; Blenkinsop, Mrs. Blenkinsop; Dr. Swishtail, Doctor Swishtail; Horrocks, Mr. Horrocks, John
    Horrocks; Lord Binkie, Mungo Binkie; Reverend Mr. Crisp, Crisp; Miss Cutler, Sophy Cutler; Gollop, Dr. Gollop,
    Doctor Gollop; Walpole Crawley, Sir Walpole Crawley, Sir Walpole; Buty, Bute, Reverend Bute Crawley, Rector;
    Johnson, Doctor Johnson, Doctor Samuel Johnson, Lexicographer, Great Lexicographer; Alderman Dobbin, Colonel
    Dobbin, Alderman; Pinner, Mrs. Pinner; Queen Elizabeth, Queen Bess; Rawdon Crawley, Mr. Rawdon Crawley, brother
    Rawdon, Rawdon, Captain Crawley, Captain Rawdon, Captain Rawdon Crawley; Miss Rose Crawley, Miss Rose; Miss
    Violet, Violet; Smollett, Dr. Smollett; Wapshot, Sir Giles Wapshot; Bonaparte, Boney, Napoleon, French Emperor,
    Emperor; Miss Crawley, Matilda; Mrs. Bute, Mrs. Bute Crawley, Martha; Briggs, Miss Briggs, Arabella, Miss B.; Miss
    Osborne, Jane, Miss Jane; Mr. Chopper, Chopper; Miss Swartz, Swartz, Rhoda; Bullock, Mr. Bullock, Fred Bullock,
    Mr. Frederick Bullock; Firkin, Mrs. Firkin; Maria, Miss Maria, Miss Maria Osborne; Mr. Clump, Clump; James, Jim;
    Sir Huddleston Fuddleston, Sir Huddleston; Edward Dale, Dale; Dr. Squills, Squills
  shared: >-
    Mr. Sedley, Sedley, Queen, John, Doctor, Papa, Mamma, Rose, Rosa, Pitt, Pitt Crawley, Binkie, Bart, Esquire,
    Ma'am, Jack, Mr. S., Lady Amelia, Lord Joseph Sedley, Josephing Joseph, Sir Something Crawley, Cutler, Ma, Mother,
    Father, Captain, Osborne, Mr. Osborne, Crawley, Mrs. Crawley, Miss, Colonel, Madam, Capting, Misses Osborne, Beck
  codes: >-
    R Rebecca, J Joseph, A Amelia, S John Sedley, M Mrs. Sedley, G George Osborne, P Sir Pitt, T Mrs. Tinker, B
    Blenkinsop, C Mr. Crawley, L Lady Crawley, H Hodson, K Horrocks, j Miss Jemima, D Dobbin, m Maria, O Miss Osborne,
    o John Osborne, b Briggs, F Firkin, s Miss Swartz, r Rawdon, c Cuff, U Mrs. Bute, u Bute Crawley, W Miss Crawley,
    Y Miss Toady, h Mr. Hammerdown, Z Mr. Moss, p Pincher, l Mr. Clump, Q Dr. Squills, w Miss Wirt, f Frederick
    Bullock, k Chopper, g John, N Napoleon, d Mrs. O'Dowd, y Lady Dobbin, x Sir William Dobbin
  speeches: >-
    35 j- jA 39 j- 42 R- 44 AR RA AR RA 109 SM MJ SJ 117 J- R- RJ J- R- SM 124 SR RS JR 128 RJ JR 131 JS 133 J- J- A-
    M- 142 AM 144 M- A- J- AJ R- JR RJ AR MR JR RJ JR RJ JR RJ 160 J- A- R- J- 165 M- SM MS S- S- JS S- 173 S- S- AS
    MS MS SM MS SM 185 GJ 187 GJ RG GR R- GR RG AR RA GA RJ JR RJ 200 RJ JR 203 GA AG AG GA AG 238 Dc cD Dc cD Dc cD
    Dc 247 cG 249 cG 251 cG cG Dc cD Dc cD DG GD GD GD 262 GD 265 D- c- 272 G- 275 GM JG GJ MG GM MG GM 283 G- 286 D-
    290 GD 296 S- 299 BM 318 ?J GJ JR D- GD J- 325 R- 329 GJ JG G- 363 BA AB B- 368 AR RA SR 381 R- 394 PR RP PR 398
    PT TP PT TR PR TR P- PR 407 PR TR PR TR PR 416 ?- P- 431 P- RP P- HP PH HP PH 439 PH 441 PR 445 LC C- LR 451 PL LP
    K- 455 PK KP CR PR CP 461 LP KL PK KP C- P- 538 U- 542 U- 557 W- P- 562 r- U- UR 569 uU Uu uU Uu uU 575 uU Uu uU
    Uu uU Uu uU Uu uU Uu 586 WP WR WR WR FW W- 593 WR 595 WR RW WR RW WR RW WR 603 WR RW 621 mO Om mO Om 626 DA 688 Go
    oG 691 oG Go oG Go oG Go oG 699 oG Go oG 728 bR Rb bR Rb bR Rb 736 bF Fb bF Fb 754 Ur rU Ur rU Ur 760 r- 762 Rr rR
    Rr rR Rr Rr 769 rR 778 WR 780 rR Rr rR Rr r- Wr rW Rr rR Wr rW Rr rW Wr rW 798 rG 800 Gr 802 GR 804 r- RG GR RG GR
    RG 811 GR RG GR RG 816 RG 832 RW WR RP PR PR RP PR RP PR RP PR RP PR 846 RP 850 PR RP PR RP PR PR RP 858 WP RW WR
    RW WP PW WP PW WP PW WP P- WR RW PR FU 875 Wb bW Wb Wb b- Wb 884 WR RW WR 888 RW WR RW 894 Y- 951 Pb bP Pb bP 957
    rR Rr rR 963 p- 966 h- h- Zh hZ 973 h- Rr 979 rR 981 rR Rr rR R- Rr 989 Rr rR Rr rR Rr rR Rr 1001 MS SM 1004 MS
    1060 U- 1063 U- 1071 Ul lU Ul lU Ul lU Ul lU Ul lU Ul lU Ul 1085 Ql lQ Ql lQ Ql lQ Ql U- 1094 rR Rr 1103 A- 1105
    DM D- 1110 SD DS SD SD DS SD 1117 SD DS SD DS SD DS 1172 Gs 1174 oG Go oG Go 1179 oG Go oG Go oG Go 1206 G- ?G JG
    1213 GD GD 1217 JD D- 1220 Jr rJ 1252 OD DO OD w- 1257 DO DO OD DO OD DO OD DO 1266 OD DO OD DO OD DO 1274 fO ??
    1279 kD oD ok o- 1284 Do oD Do 1288 oD Do oD Do oD Do oD Do oD Do 1299 kD Dk kD 1306 o- 1314 k- o- 1318 ok ?D
  pronouns: >-
    272 DDDDGD DDcDDDDDDDDDDDDDDDDDDDD DDDDD-DDGDDGGGDDDGGGG D 277 DDDD 312 JJ DDDDD D JJJ 317 JJJJJ 320 RRJJJ 381
    RRRRRRRRRPRPPPRR 383 gP 388 gRR PPP SR gg?? 489 LLLLLLLLLLLLLLLPLLL- L? RLLCCCCCCCCCKCCCPPPPP CLCLCCLL 800 GRR
    rGGGR GGRRGRGRR RGrrGGG RRR 810 GGG G A 814 JJ 1002 SSSSMSSSSSSSSMSSMSMMSMMMMMMS SSSS M AAAAAAAAAAA AAAAGAAGAAAAAA
    1008 SSSSSSSSS 1023 AA A-- AAAA 1027 A AAA 1030 NNNNN dd--- 1111 DDDDyMDDDDDG ySxSSSS S?N? SSN NSS 1209 JJJJJJ?J
    GGG AADAAAAMJD AA JGGG DGDD M DD DDDM
  things: >-
    City, City of London; Chiswick, Dear Chiswick; Chiswick Mall, Mall; Rectory, Rectory House; Thames Street, Thames
    St; Gardens, Royal Gardens; Dixonary, Johnson's Dixonary; Club, Oriental Club; Gloster, Gloster Coffee House;
    Fleuve du Tage, Fluvy du Tajy
  vague: Square, Guards, West India, East India, Lambeth
- book: 217_sons_and_lovers
  cast: >-
    Mrs. Morel, Gertrude, Gertrude Morel, Gertrude Coppard; Walter, Morel, Walter Morel, Mr. Morel, Walt; William,
    Willie, Willy, Willam, Chubby; Jerry, Jerry Purdy; Barker, Israel, Isr'el, Friday Barker; Alfy, Alfred Anthony;
    Arabella, Missis Arabella; Taffy, Taff; Paul, Paul Morel, Postle; Clara, Clara Dawes, Mrs. Dawes; Mr. Jordan,
    Thomas Jordan; Beatrice, Beat; Lily, Miss Western, Gyp, Gipsy; Miriam, Miss Leivers; Dawes, Baxter Dawes
  shared: >-
    Anthony, Bill, Mother, Father, Wife, Missis, Mester, Jordan, Alfred, Limb, Tha, Nevermore
  codes: >-
    M Mrs. Morel, W Walter, A Mrs. Anthony, K Mrs. Kirk, B Mrs. Bower, R Barker, L William, N Annie, P Paul, J Mr.
    Jordan, p Mr. Pappleworth, E Emma, a Polly, F Fanny, l Leonard, r Mrs. Radford, C Clara, S Susan, T Arthur, Y
    Lily, m Miriam, G Geoffrey, u Maurice, e Edgar, V Mr. Leivers, v Mrs. Leivers, g Agatha, b Beatrice, i Miss Limb,
    H Jimmy, D Bill
  speeches: >-
    267 MW 280 WM MW WM 284 MW WM MW 289 WM 291 MW WM MW WM 296 KM MK A- MA A- 303 AM MA AM MA AM MA AM 312 KM MK 315
    KM MK 318 K- 321 MB BM 324 RW WR 327 RW 329 RW WR RW 333 ?- 335 RW 342 MB 345 MB BM 349 BW 351 WB 353 MB BM 357 WM
    MW WM 361 WM 363 W- MW WM 493 MW WM 496 MW WM MW WM WM MW LM ML LM ML LM ML NM 510 M- 515 MW WM MW 519 MW 524 WM
    526 W- W- 532 MW 534 MW 544 W- 546 M- W- 550 M- M- 554 WM 558 AM MA AM MA AM MA AM MA AM 568 AM 570 ML LM ML LM ML
    LM 579 ML LM ML LM 584 ML 587 WM MW WM MW WM MW WM MW WM MW WM 617 MW 622 WM MW WM MW WM MW WM MW 631 LM ML 636 ?M
    M? ?M M? 641 ?M M? ?M M? 646 LM ML LM ML 651 LM ML LM ML LM ML 658 LM ML 661 LM ML 664 LM ML 669 ML 671 LM ML 676
    LP 679 LP 681 PL 683 MP L- ML LM 1190 PJ MJ 1193 JP 1195 PJ 1197 PJ 1199 JP PJ 1202 JP PJ 1205 JM MJ JM 1220 PM MP
    1223 PM MP 1226 MP PM 1229 PM 1231 M? 1233 ?M M? 1236 MP MP 1239 MP 1241 MP 1243 PM MP PM MP MP 1249 MP PM MP PM
    MP PM MP PM MP 1259 PM MP 1263 PM MP PM 1267 PM MP PM 1271 MP PM MP PM MP PM MP 1279 ML 1281 WM MW WM MW WM MW WM
    MW 1361 p- ?p p- 1365 JP 1367 JP 1369 JP 1371 J- pJ 1374 pP Pp 1377 pP 1379 p- 1421 EP PE 1424 EP PE EP 1428 aP
    1430 Ea 1434 F- ?F 1437 E- FE EP 1466 MT 1468 TW 1470 W- 1476 WM MW 1480 LM LM 1483 YM MY YL 1487 LY YL 1490 LW WL
    1493 YW 1495 WY YW MY YM MY LY 1502 NY YN 1505 LM ML LM 1509 LY YM MY YM MY 1515 WY LW WY YW YL 1521 N- YN 1525 LY
    YL LM ML 1530 YM 1693 mu -m Pm mP GP u- 1700 m- -m um 1705 eP Pe 1708 Pm 1710 mP Pm 1713 Pm 1715 Pm 1717 mP 1719
    m- 1721 MV VM 1724 MV 1726 PM 1728 MP 1730 PY 1732 YL LY 1735 LY 1741 YN 1744 YL LY YL LY 1749 LM YL 1752 MY YM MY
    1756 LM ML LM W- ML 1860 P? ?P P? 1864 ?- 1866 ?P 1869 P- 1871 WP PW 1874 WP PW WP PW 2308 Pm mP Pm 2317 Pm 2323
    mg gm 2326 mg gm 2329 PH 2332 m- 2334 m- 2339 Pm mP Pm mP Pm mP Pm 2348 Pm 2352 Pm 2355 Pm 2358 Pm 2361 Pm 2363 mM
    Mm 2370 MP PM MP PM NP PN 2783 WP 2786 W- W- 2791 M- 2793 MP PM MP PM MP PM 2800 MP PM MP PM 2805 MP PM 2808 mP Pm
    2811 mP Pm 2815 mP 2817 mP Pm mP Pm 2822 mP Pm mP 2826 Pm 2828 Pm 2830 Pm 2833 Pb bP 2836 bm mb bm 2840 bm 2842 bm
    mb bm Pb bm 2848 mb 2850 bP 2852 Pb 2936 Pm 2938 mP Pm 2941 Pm mP 2948 Pm 2950 Pm 2953 PM 2955 PM 2957 NP 2959 PN
    NP 2962 PM NP PM MP PM MP PM NP PM MP PM MP PM 2976 NP PN NP 2980 MP PM MP PM MP PM 2988 MP PM 2991 MP PM MP PM MP
    PM MP PM MP PM MP PM MP PM MP 3114 mP Pm 3117 Pm 3119 mP 3121 mP 3124 PD 3126 PD 3128 PD 3131 mP Pm 3134 mP Pm mP
    3138 Pm mP 3141 Pm mP 3144 mP 3146 mP 3148 Pm 3150 mP Pm 3153 Pm 3155 Pm 3157 mP Pm 3160 mP Pm 3163 mP 3165 Pm mP
    Pm 3169 mP Pm 3179 vP 3182 Pv 3391 Ci iC PC i- 3397 Pm 3399 Pm mP Pm C- 3404 PC 3406 mP 3408 Pm mP 3411 mP 3413 PC
    CP PC CP PC CP PC CP PC 3423 CP PC CP PC CP PC 3430 mP Pm 3433 Pm 3435 PC 3438 PC 3441 PC 3443 CP 3445 PC CP PC CP
    PC CP 3453 m- 3455 P- 3457 PC 3547 Ml lM 3550 PM MP PM MP PM MP PM MP 3559 PM MP PM MP PM MP PM MP PM MP PM MP PM
    MP MP PM MP PM MP PM MP PM 3582 MP PM MP PM MP 3593 Tb bT Tb bT 3598 Tb bT Tb 3602 bT 3604 bT 3606 Tb 3608 bT Tb
    bT Tb 3614 Tb bT 3617 bT 3619 Tb bT Tb 3628 PC Ce eC 3729 PM MP PM MP 3735 MP PM 3738 MP 3740 PM MP PM 3797 rP PC
    CP r- 3803 PC 3807 PS 3809 SP PS SP PS SP 3815 PS
  pronouns: >-
    1041 WLLLL L M MLLM 1046 LL 1050 W 1052 L M L LL L LL 1059 LLLLMMP 1061 LL LMMML LLLLLLLLL 1066 WMMMWWWWM 1097
    MMWMMMPMMMMMMMPPMMMPMMPM M M 1101 MMMMMM MW 1104 MWWWWWWWW? M WMWWWW M W W 1111 WM N WW PMMMMMMMMWWMMMMMWWMWWMM
    1170 ????? M J ?JJJ JM P 1177 PPP M JPP P PPPP 1183 J PMMMPM 1191 PP JJJJJJ J P PP PPPP 1691 PP?PPPP ?? m m 1696
    mm mm mmm 1700 m m 1703 um mPP 1707 PPPPPmmmmmmm 1709 m m PPPPP mmP ????? Pmmmm 1716 mP m mm Pmmm PMMP 2415
    PmmPmmPmmmPPPPmPmmPmPP m P mmP PPPPPmPPmPmPmmPPmP PmPPmmPPP PP P P 2425 P PMPPmmMMMNmmm mmPPP 2430 TTTTTTTTTT 2901
    Pll P P P 2913 PP P 2918 Nbbb 2921 P 2923 M PPPmPPPPmPPPPmPmPmPm PmPPm P mmPmmPmmPmmPPPmmPmPmPPm P
  things: Palmerston, Palmerston Arms, Arms; Guild, Women's Guild; Strelley Mill, Strelley Mill Farm
- book: 1260_jane_eyre_an_autobiography
  cast: >-
    I, Jane, Miss Jane, Jane Eyre, J.E., Miss Eyre, Miss Jane Eyre, Eyre, Joan, Janet; Bessie, Bessie Lee; Miss
    Temple, Maria Temple; Mrs. Reed, Missis, Aunt Reed; Helen, Helen Burns, Burns; Mr. Brocklehurst, Brocklehurst;
    Abbot, Miss Abbot; Eliza, Lizzy; John Reed, Jack, Master Reed, Master John; Georgiana, Miss Georgiana, Georgiana
    Reed, Georgy; Mr. Reed, Uncle Reed; Mary Ann Wilson, Mary Ann; Madame Pierrot, Madame; Charles, Charles I; Julia
    Severn, Julia; St. Matthew, St. Matt; Miss Brocklehurst, Augusta; Mr. Rochester, Mr. Edward, Rochester; Adele,
    Miss Varens, Adela; Miss Ingram, Blanche, Blanche Ingram; Lady Ingram, Dowager; Mason, Mr. Mason, Richard; Grace
    Poole, Grace, Mrs. Poole; Celine, Celine Varens; Louisa, Louisa Eshton; Amy Eshton, Amy; Sir George Lynn, Sir
    George; Lord Ingram, Theodore; Colonel Dent, Dent
  shared: >-
    Reed, Master, God, Lord, Father, Maker, Creator, Parent, John, Fairfax, Ingram, Mary, Varens, Robert, Bobby, Lynn,
    Miss Reed, Misses Eshton
  codes: >-
    I I, L Mr. Lloyd, B Bessie, A Abbot, R Mrs. Reed, K Mr. Brocklehurst, T Miss Temple, H Helen, J John Reed, V
    Barbara, r Mr. Rochester, F Mrs. Fairfax, l Frederick Lynn, a Mrs. Lynn, D Dowager, b Blanche, S Sam, c Richard, s
    Sarah, d Adele, G Grace Poole, h Leah, j John, O Robert Leaven, g Georgiana, E Eliza, e John Eyre, M Miss Miller,
    o Sophie, C Celine, t Mr. Eshton, i Lord Ingram, m Bertha, u Mr. Reed, n Jane Reed
  speeches: >-
    42 R- 45 BA AI IA AI 50 BI 52 IA 54 BI BA AB BI 59 AI BI AB 70 I- 75 BI A- I- BI IB AB R- BR RI IR RI 91 LI LI BI
    IB BI IB BI 99 IB BI 102 Bs 110 B- 145 LI 147 IL 149 LI IL LI IL LI IL LI IL LI 159 IL LI 162 LI IL LI 166 IL L-
    169 LB 172 BA AB BA AB BA 180 RJ 182 IR 184 IR RI IR 193 BI IB BI 199 I- RK KR RK KI IK 206 KI RK K- 210 KI IK KI
    IK KI IK KI IK KI 220 KI I- KI IK KI IK KI IK KI IK KI IK KI 234 RK 236 I- KR RK KR RK KR RK KR RK KR RK K- 301 IB
    303 BI IB BI IB BI IB BI IB 312 ?B B? ?B 494 KT 496 TK KT TK 500 KT TK KT 505 KT TK KT TK KT 512 KT 514 KT 518 K-
    520 TI 522 I- K- K- 527 K- 529 K- 531 K- 533 K- 535 K- 539 I- HI IH HI IH HI IH HI IH HI IH HI 553 TI 555 TI IT TI
    IT TI IT TI IT TI IT TI 569 TI 571 TH HT TH HT 576 T- TV 579 TV 581 VT 583 TV 585 T- 591 T- 594 HI 675 I- 677 I-
    679 I- I- 682 I- 685 I- 689 I? 691 I? ?I 694 FI FI I- 702 ?I I- BI 706 BI IB BI IB BI IB BI IB BI IB BI IB BI IB
    BI IB BI IB BI IB BI 728 BI IB 731 BI IB BI IB BI IB BI IB BI IB BI IB BI IB 816 Id dI FI 820 FI Id dI 825 dI dI
    Id dI Id dI 833 FI IF FI 837 IF FI IF FI IF FI IF FI IF FI IF FI 851 IF FI IF FI IF FI IF FI 861 IF FI IF FI 866
    FG 869 FG FI 872 d- 882 dI 1008 rI Ir rI Ir rI Ir rI Ir rI Ir F- rI 1053 rI Ir rI Ir rI Ir rI 1061 rI 1063 r- IF
    FI IF 1100 Ir rI Ir rI Ir rI 1107 rI Ir rI Ir rI I- rI 1115 rI 1117 rI Ir rI I- rI 1123 rI 1125 Ir rI Ir rI Ir rI
    1132 rI Ir rI Ir rI Ir rI I- rI Ir rI Ir rI Ir rI Ir rI Ir rI Ir rI Ir rI Ir rI 1158 rI Ir rI Ir rI Ir rI Ir rI Ir
    rI Ir 1196 rI rI 1200 rI rI rd Ir rI rI rI 1208 dr rI Ir rI 1218 I- 1220 I- 1222 I- 1224 I- 1226 Ir 1228 rI Ir rI
    Ir rI 1234 rI 1237 Ir rI Ir rI I- rI Ir 1245 rI Ir rI Ir rI Ir 1252 rI Ir rI 1256 rI 1258 Ir rI 1261 Ir rI Ir rI
    Ir 1323 FI IF FI IF FI IF FI IF FI IF FI IF 1348 I- 1351 FI 1353 FI 1355 IF FI 1360 ?h h? ?h h? ?h 1366 ?h 1371 FI
    jF 1375 F- 1378 dI dI Id dI Id 1385 dI Id 1391 IF FI IF FI IF FI IF FI IF FI 1404 Id dI Id 1487 Ir rI 1490 Ir rI
    Ir rI Ir rI Ir rI Ir 1500 rI 1563 l- ?- a- D- bD Db b- ?- Sb bS 1574 S- Db 1677 rI Ir rI Ir rI Ir rI Ir 1687 rI rI
    rI rI 1692 rI Ir rI Ir rI Ir rI Ir rI Ir rI Ir rI Ir rI 1708 rI Ir rI Ir rI Ir rI Ir rI Ir 1719 r- Ir rI Ir rI Ir
    1726 rI Ir rI Ir rI 1733 rI Ir rI Ir rI Ir rI Ir rI Ir rI Ir rI Ir 1837 rI 1839 rI Ir r- 1843 rI 1845 r- 1847 rI
    1849 rc cr rc 1853 rc 1855 r- 1942 OI IO OI IO Ir br rI Ir rI Ir rI Ir rI Ir rI Ir rI Ir rI Ir rI Ir rI Ir rI Ir
    rI Ir rI Ir rI Ir rI Ir rI Ir rI Ir rI 1982 rI 1984 rI Ir rI Ir rI Ir rI Ir rI Ir rI rI Ir rI Ir rI Ir rI Ir rI Ir
    rI Ir rI Ir rI Ir 2045 Ig gI Ig Ig EI BI 2054 RI IR 2058 IR RI IR RI 2063 RI IR RI IR RI IB BI RI 2074 I- EI EI
    2078 EI gI Eg 2082 gE 2086 I- RI 2089 IR RI IR RI 2094 RI RI 2097 RI 2099 RI RI 2102 eR eR 2105 IR RI IR 2109 RI
    IR
  pronouns: >-
    327 TTT IITT 330 II TTTTT TMMM M 338 M 668 TTTTT TT TTT RR 814 dddddddddd drooo 817 r dd d ddd 822 C
    dddddddddddd????????? 945 rrrrr 947 dddddddddrrrdrrd d 950 F rFrr r r 1418 rrbbbrb d 1421 d r dd 1425 ddd tttiiii
    1428 rrrrrrrrrr rrr? 1533 brbrbrrbbbbbrrrbrrrbrbr rrrrr rrrbb 1636 ------- - 1639 - - ---- -- 1651 GG 1852 cccccrc
    r 1855 c 1857 ?? ?? c cccc 1862 c 1865 mmmc r r rrrr r 1871 rr 2065 IIIIIIIIIII I InuunnnnuuuuuuuuuuuuuuuJJJJJJJJ
    RR RR JJJJJ RBR
  things: Thornfield, Thornfield Hall; Gateshead, Gateshead Hall; Lowood Institution, Institution, Lowood
- book: 113_the_secret_garden
  cast: >-
    Mary, Mistress Mary, Mary Lennox, Miss Mary, Missie Sahib, Mistress Mary Quite Contrary; Martha, Yorkshire Martha,
    Martha Phoebe Sowerby; Ben, Ben Weatherstaff, Weatherstaff; Ayah, Saidie; Mr. Craven, Mr. Archibald Craven, Mester
    Craven, Archie, Archibald Craven; Mem Sahib, Mrs. Lennox; Mr. Pitcher, Pitcher; Colin, Mester Colin, Master Colin;
    Mrs. Medlock, Medlock; Susan Sowerby, Susan, Mrs. Sowerby; Mr. Roach, Roach; Mrs. Craven, Lilias
  shared: >-
    Mother, Mistress, Missus, Master, Tha, Rajah, Father
  codes: >-
    M Mary, A Martha, B Ben, C Mrs. Crawford, c Mr. Crawford, a Mr. Craven, m Mrs. Medlock, b Colin, d Dr. Craven, D
    Dickon, R Mr. Roach, S Susan Sowerby, L Lilias, T Soot, H Bob Haworth
  speeches: >-
    47 Cc cC Cc 56 am 59 m- mM Mm 141 AM MA AM MA AM MA 148 AM 150 MA 152 AM MA 155 AM 157 AM 159 MA 161 MA AM MA 165
    AM MA 170 AM MA AM 174 MA AM MA AM MA AM 181 MA 183 AM MA AM 187 AM 191 MA 193 AM 196 AM MA AM 203 MB BM MB BM MB
    BM 212 M- 214 M- 216 MB BM MB BM MB BM MB 225 B- B- 228 MB BM MB BM 233 BM MB BM 237 M- 240 BM 242 BM 244 MB 281
    M? 283 ?M 285 M? M- 288 M- 290 M- 293 MA 296 AM MA 299 AM 301 MA 303 AM 306 MA 308 AM MA 311 MA 313 AM 318 MA AM
    321 MA 323 AM MA AM MA AM MA AM MA AM 334 AM 338 M- 341 M- 346 M- 348 M- 350 M- 354 mM 356 mM 358 M- 363 MA 365 AM
    MA AM MA 371 AM MA 436 MA 438 AM MA AM 442 MA AM 445 AM 447 MA AM 450 AM 452 MA 454 AM 456 MA 458 AM 460 BM MB BM
    464 M- 476 M- 478 M- M- 485 M- 487 M- 489 M- 491 M- 495 M- 497 AM 499 MA AM MA AM MA AM MA 509 MA 511 AM MA AM MA
    AM MA AM MA AM MA AM MA 524 AM MA AM M- 531 AM MA AM MA AM MA AM MA AM 596 MB BM 600 MB BM 603 BM 608 DM DM 611 DM
    613 MD DM 616 DM MD 619 MD 621 DM DM 624 MD DM MD DM 629 DM MD DM 633 MD 635 DM 637 DM 639 DM 641 DM 643 MD DM 646
    MD 648 MD DM 652 MD 654 MD 656 DM 660 DM MD 663 DM MD 706 MD DM MD DM MD 712 DM 714 MD DM 718 MD 720 MD 722 MD 724
    DM 726 MD 728 DM MD 731 DM 733 MD DM MD 737 MD 739 DM 741 DM 743 DM 745 DM 747 MD 749 DM 754 AM MA AM MA 759 AM MA
    763 AM MA 766 AM MA AM 770 AM 772 MA AM MA AM 800 aM Ma 803 aM Ma aM Ma 808 aM 810 Ma aM Ma 814 aM Ma 865 M- 873
    bM Mb 876 bM Mb bM Mb bM Mb bM 884 bM 886 Mb bM Mb bM Mb 892 bM Mb bM Mb bM Mb bM Mb bM Mb 903 bM M- bM 907 Mb bM
    Mb bM 912 Mb 914 bM 916 Mb 918 bM 920 bM Mb bM Mb 925 bM 927 Mb 929 Mb bM Mb bM 934 Mb 939 bM Mb bM 943 bM 945 Mb
    947 bM Mb 950 bM 952 Mb bM Mb 956 bM Mb bM Mb 961 bM Mb bM 965 Mb 967 bM 969 bM 971 Mb bM 974 bM Mb bM 978 Mb 980
    bM Mb bM Mb bM 986 bM Mb 989 bM 991 Mb bM Mb bM Mb bM 998 bM 1002 AM MA 1005 AM MA 1008 AM 1049 bA Ab bA Ab bA Ab
    bA Ab bA 1059 bM Mb bM 1090 Mb 1092 bM Mb bM Mb bM Mb Mb 1100 bM 1103 m- d- 1106 bd md bd 1110 db bd 1113 md bm
    1117 bd 1119 bM 1123 mM 1125 AM MA AM 1129 Mb bM Mb bM Mb bM Mb 1137 bM Mb bM 1143 M- M- 1146 M- 1148 M- 1152 MD
    1154 DM 1156 MD 1158 DM 1243 bM Mb bM 1247 Mb bM Mb 1251 bM Mb 1254 bM Mb 1257 bM Mb 1392 bM Mb 1395 bM 1397 Mb
    1401 dm md 1404 bM Mb 1407 db bd 1410 db 1464 bM 1466 Mb 1468 bM Mb bM Mb 1473 Ab 1477 bD Db 1480 D- 1482 D- 1484
    Db b- Mb 1490 D- 1493 R- 1495 mR Rm mR 1499 Rm 1502 mb 1504 bR Rb bR 1508 Mb 1510 bR T- Rb 1514 Rm mR Rm mR 1519
    b- 1521 Mb bM Mb bM Mb 1527 bM Mb 1531 ?d d? ?d 1640 bB 1642 Bb 1646 bM 1648 bD Db bD 1652 bD 1654 Db bD 1657 bD
    1660 BM 1662 Mb bB 1665 Bb bB Bb bB 1670 Bb 1673 bB Bb bB Bb bB Bb bB 1681 Bb bB bB Bb bB bB Bb DB Bb DB bB Bb
    1694 M- 1697 bD 1699 Bb bB 1702 b- 1704 Bb 1706 bD 1777 Bb 1779 bB Bb 1782 bB Bb 1787 b- 1789 b- Mb bM Mb 1794 b-
    b- 1838 db 1840 d? bM 1843 bM 1845 bM Mb 1848 bD bD 1854 Db 1856 bD Db bD 1861 ?m m? 1864 db bd 1867 dM 1869 Md Mb
    dm md dm md dm 1886 bM 1888 Mb 1890 bM 1892 Mb bM Mb 1896 bM Mb bM 1900 b? 1902 bM 1904 bM Mb 1907 bM 1954 D- 1956
    bD 1958 Bb 1960 b- 1962 D- 1964 Db 1966 bS 1968 Sb 1970 bS Sb BS 1974 SB 1976 SM SA 1980 S- 1982 bS Sb bS Sb 1987
    bS MS S- bS 1992 Sb 1996 bS 1998 Sb 2009 a- 2011 b- 2014 a- 2018 La 2020 aL La 2023 a-
  pronouns: >-
    228 ??M ????????? ? ???? BB? ?B??????? ?M?MMM ?? ? M MMMMM BBM B 242 B BB 245 BM BB?BB? 249 B MMMMMMMMBMMM 391
    MAMMMMMMMMBBMBB M M B 400 MM?M?MM ?M ???? ? 405 MM ?B? M MMMMMMMMMM 552 MMMMM 555 MMMMMMMMMMMMMM
    MMMMMMMMMMMMMMBBMMBBBMMBBMBBMBMMBMBMBM? 566 M??????? B? ? ???B BB ?M?BBBBB BB BB?BB BB M 582 M B LLLLB L BB 590 M
    LL 1114 MMM d?bbbbbb b bMM ddMdddd 1122 MMbbMbMbbb b?b??? MMbMMbMbMbbbMbMbMbbbbbbbMMMMMM 1162 MMM D DSDMDMMD D
    D?????? ?????????? MDMDMDDDDDMDM D ?? ? 1850 bbbb SS D bbbbbbbbb DHHHHHHHHH?HbHHHH 1856 b H
  things: Misselthwaite, Misselthwaite Manor, Manor; Missel Moor, Moor
- book: 110_tess_of_the_durbervilles_a_pure_woman
  cast: >-
    Tess, Tess Durbeyfield, Tessy; Clare, Angel, Angel Clare; Durbeyfield, Sir John, John Durbeyfield, Jack
    Durbeyfield; Mrs Durbeyfield, Joan Durbeyfield, Joan; Retty, Retty Priddle; Izz, Izz Huett; Dairyman Crick, Crick,
    Mr Crick; Abraham, Aby; Alec, D'Urberville, Alec d'Urberville; Jonathan, Jonathan Kail; William, William Dewy;
    Mercy, Mercy Chant; Pa'son Tringham, Parson Tringham; Deb, Deborah
  shared: >-
    Mr Clare, Jack, John, Mother, Father, Vicar, God, Lord, Lard, Coz, Sissy, Beauty, Mis'ess, Mrs Clare, Queen
  codes: >-
    D Durbeyfield, T Pa'son Tringham, t Tess, d Mrs Durbeyfield, A Abraham, C Clare, c Dairyman Crick, R Retty, M
    Marian, F Fred, f Felix, r Mrs Rolliver, U d'Urberville, J Jonathan Kail, B Deborah Fyander, Z Izz, m Mrs Clare, P
    Mr Clare, K Mrs Crick, G Groby, Y Mercy Chant, p Prince, u Mrs d'Urberville, Q Car, O Old Pretty
  speeches: >-
    3 DT TD 6 DT TD DT TD DT 12 TD DT TD DT TD 41 DF FD DF FD DF FD DF 49 DF 51 FD DF FD 55 DF FD DF 72 ?t 74 D- 76 t-
    -t t- 86 fC Cf fC Cf 91 C- ?C C? ?C ?? 109 d- 122 dt td dt td dt 128 td dt td 132 dt td dt 136 dt 144 tA 146 t-
    154 rd D- dD rD dr rd dD Dd dD Dd 165 dD A- dA Dd dD Dd dD Dd dD 175 ?- 177 r- 179 r- 181 D- dD Dd t- Dt 187 dt
    189 td dt td 274 tU Ut tU Ut tU 280 tU Ut tU Ut tU Ut tU Ut tU Ut tU Ut tU Ut 295 Ut 297 tU Ut tU Ut Ut 303 Ut tU
    306 tU Ut tU Ut tU Ut tU 317 U- 320 ?t 324 dt td dt td dt 330 dt td dt td dt td dD td dt td dt 342 td 347 td ?t dt
    351 td dt td dt Ad d- 359 dD 369 td 373 td 375 dt 377 td 380 d- 384 dt td dt td td 390 td dt 393 dt 395 dD 398 ?d
    td d- tD Dt dt Dt 407 d- 412 ?d 414 ?- 416 dD Dd dD Dd dD Dd dD 426 tU 428 Ut tU Ut tU Ut tU Ut tU Ut 608 Ut tU Ut
    tU Ut tU 615 tU Ut tU Ut tU Ut tU Ut 624 tU Ut 627 Ut Ut tU 631 tU Ut tU Ut tU Ut tU Ut tU Ut tU Ut 645 Ut 658 Ut
    tU Ut 663 Ut tU Ut tU Ut 669 Ut tU 672 tU Ut tU Ut 721 dt td dt td 726 dt 728 dt td dt 732 dt td 735 dt 739 ?- 860
    t- t- 878 ct tc 881 ct 883 ct 885 ct tc 888 ct 892 c- Jc cJ ?c cJ ?c c- 900 ?C C? cC Cc 905 cC Cc 908 cC Cc 916 ?t
    t? ?t 986 Ct tC Ct tC Ct tC Ct tC Ct tC Ct tC Ct 1000 Ct 1002 tC 1011 Ct tC Ct tC Ct tC Ct tC Ct tC Ct tC Ct 1026
    ct 1039 tC 1045 cB 1127 Ct 1129 tC Ct tC Ct tC 1142 M- R- M- 1147 M- tM 1152 CM MC C- 1156 MC CM 1159 Z- tZ Z- tZ
    Zt 1167 tC Ct Ct tC Ct 1173 tC Ct tC Ct tC Ct tC 1181 Ct 1185 M- tM Mt tM 1191 tR Rt tR Rt 1196 R- 1274 fC Cf 1279
    mC Cm mC PC C- PC CP PC CP -C C- 1293 PC 1296 CP PC CP PC CP 1302 mC Cm mC Cm mC Cm mC Cm 1315 PC 1317 CP PC CP
    1322 CP PC CP PC CP PC CP PC 1336 tC 1338 Ct 1340 tC 1342 CB 1530 tC Ct 1533 Ct tC Ct tC 1538 Ct tC Ct tC Ct 1544
    tC 1608 tC Ct 1613 t- 1615 Cc cC 1620 R- Mt tM Mt tM 1656 tC 1658 Ct tC Ct tC Ct tC Ct tC Ct tC 1669 Ct tC Ct tC
    1678 tC Ct 1682 Ct 1685 Zt tZ Zt 1689 Zt 1692 KC CK 1695 Ct tC 1698 t- 1701 tC Ct 1712 ?G G? 1716 GC 1718 ?G G?
    1928 Ct 1930 tC Ct tC Ct tC 1936 tC Ct tC 1940 Ct tC Ct 1992 tC Ct tC Ct tC Ct 1999 tC Ct tC Ct 2004 Ct tC 2177 Cm
    mC Cm mC Cm mC Cm mC Cm mC 2188 Pm mC 2191 P- 2193 mC 2196 mC Cm mC Cm mC 2202 Cm mC 2210 CY YC CY YC CY YC 2217
    CY 2221 C- 2223 ZC 2225 CZ ZC CZ 2229 ZC CZ 2232 ZC 2234 CZ ZC CZ
  pronouns: >-
    238 Dpppp DDDDp p ttt 243 DD tttd du uu u ttttttt t DDtt D Dttuu 319 tttttt tt tttttttttttttttt tttt ttt 326 t 330
    uuuu u 333 u U U UtdUUu 341 duttt 558 ttt 560 QQQQ 562 QQQ Q QQ 566 ???? QQQQQQQ t QQQQ Q 572 U QQQQQQ 1223
    CCCCttC tCtttCt CCC C OO OOOtttt ttCt C t ttt CCC 1235 Cttc 1239 tCt 1241 CC 1295 C 1298 ? PYY ? CPCCCCCttCtt tC
    ttt 1306 CCm tttttt 1467 tttt tCttttCCCttC 1470 CtCC t 1473 t 1475 t 1477 tttt 1479 cc c CCtttttt 1951
    CttttttttCttCCC Ct?t CCCCCCttt CtCt CtCCCC CC CCCCtCCCt 2098 tttCttCK ttt tttCtCtCt C tCtCtCttCtCC 2108
    ttCCttCCttCtt
  things: >-
    Talbothays, Talbothays Dairy; Blackmoor, Vale of Blakemore, Vale of Blackmoor, Blackmoor Vale, Blakemore Vale,
    Blakemore, Vale of Little Dairies, Forest of White Hart; Var Vale, Froom Vale; Vicarage, Vicarage at Emminster;
    Kingsbere, Kingsbere sub-Greenhill; Compleat Fortune Teller, Fortune Teller
  vague: Vale, d'Urbervilles, d'Urbervilles of Kingsbere, Var, Cow
- book: 27_far_from_the_madding_crowd
  cast: >-
    Bathsheba, Miss Everdene, Bathsheba Everdene, Mrs. Troy; Gabriel, Gabriel Oak, Oak, Mr. Oak, Farmer Oak, Shepherd
    Oak, Gable; Boldwood, Mr. Boldwood, Farmer Boldwood; Billy Smallbury, William Smallbury, William, Billy; Troy,
    Sergeant Troy, Mr. Troy, Frank, Sergeant; Joseph, Joseph Poorgrass, Poorgrass, Master Poorgrass; Coggan, Mr.
    Coggan, Jan, Jan Coggan, Mr. Jan Coggan; Teddy, Teddy Coggan; Fanny, Fanny Robin; Cain, Cainy, Cain Ball, Cainy
    Ball; Henery, Henery Fray, Fray; Matthew Moon, Matthew, Moon; Maryann, Maryann Money; Mark Clark, Mr. Clark, Mark;
    Laban, Laban Tall, Tall; Jacob, Jacob Smallbury; Liddy, Liddy Smallbury
  shared: >-
    God, Lord, Soldier
  codes: >-
    B Bathsheba, G Gabriel, P Pennyways, F Fanny, T Troy, L Liddy
  pronouns: >-
    20 BGBBBBBBGGGGGPP?PPGBGGGGFFFFGGGFGFFGFFGGGFGGG 46 TTTTTTTT?T???TTTTTTTTTTFTTFFTFTF 79
    BBBBBBBBBBTBBBTTBTTTTTBBTTBTBTTBBTBBBBBBBLTTBBB
  things: >-
    Weatherbury, Weatherby; Weatherbury Upper Farm, Weatherbury Farm; Casterbridge, Casterhridge, Near Casterbridge;
    Warren's Malthouse, Malthouse; Union, Casterbridge Union, Casterhridge Union; Church, Church of England; Buck's
    Head, Head Inn, Buck's Head Inn
  vague: Caster, Valentine, Cappel
- book: 472_the_house_behind_the_cedars
  cast: >-
    Rena, Miss Rena, Miss Warwick, Rowena, Miss Rowena Warwick, Rena Walden; Tryon, George, George Tryon, Mr. Tryon;
    Warwick, John, JOHN WARWICK, John Walden; Frank, Frank Fowler; Molly, Molly Walden; Wain, Mr. Wain, Jeff Wain;
    Judge Straight, Judge; Blanche, Miss Leary, Blanche Leary; Mary B., Ma'y B.; Elder Johnson, Johnson; Billy
    Oxendine, Billy; Dr. Green, Ed; Mrs. Wain, Liza
  shared: >-
    Mis, Walden, God, Lord, Lawd, Queen, Beauty, Yas
  codes: >-
    W Warwick, S Judge Straight, M Molly, P Peter, F Frank, G Dr. Green, T Tryon, D Dave, g Mrs. Green, H Miss
    Harriet, R Rena, N Mrs. Newberry, Y Mimy, B Billy, t Mrs. Tryon, m Mary B., w Wain, L Miss Leary, p Plato, n Mrs.
    Wain, J Jenny, j Mrs. Johnson, A Amanda
  speeches: >-
    39 W- 41 W- 44 MW WM MW WM 49 MW WM MW 53 W- 55 MW WM MW WM 61 MW WM MW WM MW WM MW WM MW WM MW 73 RM MR 76 WR RW
    79 WR MW 82 RM WR MW WM -W W- 89 W- 91 MW WM -W W- 96 MW WM MW WM 101 W- 103 MW RM 106 WM MW 154 WS SW S- 161 MP
    PM MF FM MF 167 MF FM 174 FR 176 RF FR RF MF FR RF 185 RF 187 ?- 191 ?W W? 197 SM MS SM MS 202 S- 208 NW WN NW WN
    216 F- ?T T? ?T T? 223 RW WR NW 230 ?T 232 ?- 235 TR 237 WT TW WT 241 WR 309 WR RW 312 WR 314 RW WR 318 YW RY 321
    WR 323 TW 325 WT 327 WT TW WT TW 332 WR RW WR RW 338 TY 340 TR 342 RT TR RT TR 347 TR RT 353 TR RT TR 357 RW WR
    363 MR 419 GT DG GD DG GD 425 DG GT 428 S- TS ST 432 DG G- TG G- SG GS SG GS SG GS SG 446 GT TG GT ST GT 452 GT
    459 S- 462 S- 464 S- S- 468 S- 472 SB BS SB 476 MB BM MB BM MB BM MB 484 MB BM MB BM MB M- 494 PF 498 F- 502 F-
    504 F- 506 FM MF 509 M- 511 DF 527 gG Gg gG 531 G- TG ?- GT TG GT H- ?T T? ?T gT 543 Tg 545 TG GT 548 ?G GT TG 553
    GD DG 613 WS SW 616 S- 618 WS SW WS S- ?S 626 WS 671 WR RW WR RW 676 WR RW 679 RW 681 WR 683 FM MF WF RF FW WF RW
    WF FW WF RF 696 F- FM MF FM MF FM MF FM MF RF FR 708 PF 714 tT Tt 723 mM Mm mM Mm mM Mm mM 731 Mm mM 735 Mw Mw 738
    wM Mw wM 775 RM MR 781 w- w- w- -w ?? 788 FM PF 791 RF 793 FR RF 796 RF FR RF 800 MR mR MR wR 810 ?- 817 RM MR 820
    w- R- 830 Rw wR 833 wR 835 wR 837 ?R ?- 843 L- 860 ?p 863 LT pL Lp pL 874 tR Rt tR R- tR 880 Rt 882 tR 884 tR 886
    tR Rt tR Rt tR 893 Rp pR Rp pR 901 wR 906 nR 908 RJ 910 wJ 920 Tp pT Tp 924 Tp pT Tp pT Tp pT 951 pR Rp 954 Tp pT
    Tp 958 pT Tp pT Tp Tp pT 965 Tp 967 Tp pT 974 Rp 976 pR 979 Rp 993 Tp pT Tp pT Tp pT Tp pT 1002 Tj jT Tj jT 1031
    RF 1033 RF 1035 F- 1038 FR 1041 FR 1043 ?F F? ?F F? ?F
  pronouns: >-
    103 MRRR RM WMMMWWM 107 MR 110 M 112 RR W?RRRRRR RRRRR RRRRRR 268 TTTTTTWWWWWWTRRRTTTTTTLTLTTTTTTTTTTT
    TTTRTRTTTRTTTTTT?TTLTTtTTRRTTRTT 327 WRR ??RRRRRR 331 WRWWT WWW TR TTT RRRWRR RRTYY 370 RRRMRRMRRRRRRR RRRRR
    RRRTRRR 377 WTT WWRRRWWWWWWTW 600 MMMMMMM?MMMMMMMMMMMMMMMM?M ?MM WWWWWWWWWWWWWWWWWW-W 949
    TRRTRRRTRTTRTRTRTRRRTRRRTRRRRTTTTRRTRT RRRRRRRRwRR R 955 R 957 pp R 961 TTTTTTTTTTTRTRTRTRTTTTTT 978 RRRRppRppR R
    RRR RRRRRRRRRRRTRRR RRppppRppR RRRRRRRRRRRwRRTRTRRRRRRRRRR 1016 wAAA wFRP FFF RRFRRFFR FFF F 1023 F F F RR
  things: Sampson County, Sampson; Sandy Run, Sandy Rim
  vague: State
- book: 550_silas_marner
  cast: >-
    Silas, Marner, Master Marner, Silas Marner, father Silas; Godfrey, Godfrey Cass, Mr. Godfrey, Mr. Cass, Mr.
    Godfrey Cass, Master Godfrey; Nancy, Miss Nancy, Nancy Lammeter, Miss Nancy Lammeter, Mrs. Cass, Mrs. Godfrey
    Cass; Dunstan, Dunsey, Master Dunsey, Dunstan Cass; Squire, Squire Cass; Dolly, Mrs. Winthrop, Dolly Winthrop; Mr.
    Macey, Macey; Priscilla, Miss Priscilla Lammeter, Priscy; Kimble, Mr. Kimble, uncle Kimble, Doctor Kimble; Mr.
    Lammeter, Lammeter; William, William Dane; Jem, Jem Rodney; Ben, Ben Winthrop, Winthrop; Tookey, Mr. Tookey;
    Dowlas, Mr. Dowlas; Sally Oates, Sally; Eppie, Hephzibah
  shared: >-
    Father, Baby, God, Miss Lammeters
  codes: >-
    D Dowlas, S Mr. Snell, M Mr. Macey, T Tookey, B Ben, s Silas, J Jem, a Solomon, b Squire, A Aaron, C Mr.
    Crackenthorp, G Godfrey, K Mrs. Kimble, k Kimble, d Dolly, c Nancy, P Priscilla, L Mr. Lammeter, W William, U
    Dunstan, Y Bryce, O Mrs. Osgood, E Eppie, j Jane, X Anxiety, l Mrs. Ladbrook, w Wildfire, F Fowler, N Jinny Oates,
    Q Justice Malam, m Molly
  speeches: >-
    9 s- sW Ws 13 sW 16 sW 18 Ws s- 39 UG GU UG GU UG GU UG 47 GU UG GU UG GU UG GU UG GU UG GU 59 UG 61 GU UG GU UG
    66 GU UG GU UG 111 ?D D? S- 115 MS TM 118 BT TB MT TM BT 124 T- BT 148 DS BD M- DM ?D D? ?D D? 158 DS M- 162 Ss sS
    SJ 167 sJ Js sJ Js Ss Ds ?- 220 YG GY YG GY YG 226 G- 231 bG Gb bG 235 Gb bG 238 Gb 240 Gb bG Gb bG Gb bG Gb bG Gb
    bG Gb bG 253 bG Gb bG Gb bG Gb bG Gb bG Gb bG Gb bG Gb bG 275 -s 278 Ms 280 Ms sM Ms sM Ms sM 298 ds sd ds sd ds
    304 sd ds sd 308 ds 311 ds 313 ds 315 dA 317 As 319 ds sd 322 ds sd 330 XG GX XG GX XG GX 341 l? 344 Oc 348 PO OP
    P- 352 Oc cP Pc cP Pc cP Pc cP Pc cP Pc 366 Cc 392 ab 396 ba 400 M- BM MB AB B- 406 MB BM MB 451 sC 455 ?G 457 Ks
    sK 460 K? k- bk k- sk 466 Gk kG Ck 471 dG Gd dG 475 G- 477 Gk kG Gk kG 559 Es sE As sA As Es AE Es AE sA As EA sA
    573 Es sE Es sE 582 Es 584 ds sd ds ds sd ds 591 ds sd ds sd ds sd 598 Es sE Es sE Es 604 Es sE Es sE 609 Es sE Es
    sE Es sE Es sE Es sE Es sE Es sE 641 cP Pc cP Pc 646 LG PG Gc cG Gc 661 c- 665 c- 667 cj jc jc cj jc c- 676 cG 678
    Gc Gc cG Gc 683 Gc cG Gc 687 cG Gc 690 Gc 692 Gc 694 Gc 696 Gc 699 cG 701 cG 703 Gc cG Gc cG Gc cG Gc 713 sE Es sE
    sE 718 cE 720 Gs 723 sG Gs sG Gs sG Gs sG Es 777 cG Gc cG 781 Gc cG Gc cG Gc 787 Gc cG Gc 792 sE Es sE 796 ds 798
    Es sE 801 sE Es sE sE Es sE 808 sE 810 Es 812 sE Es 815 sd ds sd 822 Es 825 PL LP 829 d- 831 Ms 835 Es
  pronouns: >-
    60 GGGGGGGGGGGGGGGGGGGGGGGGGGU ? w 64 F 88 Ussss????sssssssssssssssssssssssssssssssssss???s 150 MDDDDD 154 ? ?
    ??DD 158 DD 161 s?sMMsssMsSSSS 202 SSSS???S????? ? ?SSSS????? S????NNN ? 268 GGGGGGGccGGGGG??????????????????????
    270 QQ??UUUUUUUUUGGsGGUUUU 329 GG U Uccc 334 c c 338 cccLcccccccccc???GGGccGcGGGcc 551 GG 554 s ?GGGcc bb
    ssssEEEEEEE 597 EEssEEsEssEsEEEEEEEEssEsEEEEEEEEEEEEEEssEEEEEEEmEEEEEEmsmE 655 ccccc????ccccccccccccccccccccccc
    cccccc GEEEE
  things: Lantern Yard, Yard
- book: 6053_evelina_or_the_history_of_a_young_ladys_entrance_into_the_world
  cast: >-
    Sir Clement, Sir Clement Willoughby, Willoughby; Miss Mirvan, Maria, Moll; Captain, Captain Mirvan; Evelina, Miss
    Anville, Anville; M. Du Bois, Du Bois; Miss Branghton, Miss Biddy, Biddy, Bid; Miss Polly, Polly, Poll; Tom,
    Branghton; Mr. Villars, Arthur Villars; Mr. Brown, Brown; Sir John Belmont, Sir John; Lady Belmont, Miss Evelyn;
    Madame Duval, Madame French; Lord Orville, Orville
  shared: >-
    I, Ma'am, Sir, Lord, Miss, Lady, Ladyship, Lordship, Madam, Monseer, Frenchman, Scotchman, Englishman, Mirvan,
    Papa, Ma, MR. VILLARS Howard Grove, M. HOWARD, REV., Miss Branghtons, God, Dieu
  codes: >-
    E Evelina, L Mr. Lovel, O Lord Orville, C Sir Clement, M Mrs. Mirvan, K Captain, m Miss Mirvan, B Miss Branghton,
    P Miss Polly, D Madame Duval, U M. Du Bois, J John, b Mr. Branghton, Y young Branghton, S Mr. Smith, R Mr. Brown,
    A Mr. Macartney, V Mr. Villars, G Mr. Garrick, H Lady Howard, T Sir John Belmont, t Miss Belmont
  speeches: >-
    153 LE 155 LE EL LE OL LO 162 OE 170 CO OC CO OC CO OC CO OC CO LO CL LC OL LO CL LC 187 CO OC CO OC CO 219 CE 249
    CM MC CM MC CM MC CM 257 CE 259 ME CM MC CM MC 268 CE EC CE EC CE EC CE EC CE EC CE EC CE EC CE EC CE EC CE EC CE
    EC CE 293 CE 295 CE EC CE CE EC CE 302 CO 305 CO OC EO CE EC ME EM ME EM CO EC ME EM 608 KL LK KL LK KL LK 615 EL
    LE CL LC 620 O- CO M- O- LO 634 -E BE EB PE mP Bm EB PE EP -E E- BE EB BE EB BE 652 E- BE 658 DE 660 KD DK KD D-
    665 ME CE EC CE EC CE 672 KM ME EM KC DE KD 956 DU KU KU 961 KM DU UK KU 966 KM UK KU U- 972 KD DK KD DK KD DK KD
    DK MK KM 989 DE 1136 DE 1138 ?J J? DJ ?J J? E- D- ?J J? ?J D- ?J J? D- 1153 ?- D- 1156 J- 1159 ED 1161 CE EC CE CE
    EC CE EC CE EC CE EC CE EC CE EC CE EC CE KC 1189 D- D? 1192 DE 1194 DE 1196 DE ED DE 1303 KE 1305 DE 1308 bD Db
    1312 Db bD Db bD Db bD Db bD Db bD Db bD Db 1330 U- Y- P- BY YB 1336 PE B- 1339 U- 1342 D- BE PE EP PE EP PE EP PE
    EP PE EP PE 1371 Y- YE 1374 Bb bB Bb Pb 1380 -Y Y- -Y Y- 1385 PE 1387 PE YP PY YP EP PE YP 1395 BE YE 1398 B- PB
    1402 BE PE YP BY YB BY YE 1421 SE 1427 SE ES 1430 DS 1433 SE 1573 ES 1589 SE 1594 SE YS B- bE 1599 Y- 1601 D- B-
    1605 BP PB 1608 B- 1611 ?E 1613 E- C- ?C E- C- EC C- 1621 C? 1623 CE EC CE EC 1628 EC CE 1631 CE 1633 CE EC CE
    1638 CE EC CE 1642 CE 1680 EC CE EC CE EC CE EC 1690 R- bR Rb bR Rb bR Rb 1698 D- 1700 DE SD DS SD 1705 DS CS SC
    CS 1711 P- 1713 R- SR RS SR RS 1719 BE BS EB BE 1728 DC 1731 C- ?C 1735 C- 1737 D- 1740 C- DC 1748 SE BE 1800 DC
    1802 -C DC CD CE EC 1819 Y- 1824 AE EA AE EA AE EA AE EA AE EA AE EA AE EA AE EA 1864 SE ES SE 2206 EV VE EV VE VE
    2213 VE 2215 VE VE EV VE EV VE EV VE EV VE EV VE EV VE EV VE EV VE EV VE EV VE EV 2241 VE EV VE 2245 VE EV 2248 VE
    EV VE VE EV VE
  pronouns: >-
    94 GGGG GG G GMM 100 M 785 CCC CCCC?C 788 C C 792 CC C ? 796 CCC ? C 835 DDDDDDDDDCDCC DDDKK DHM KDDDDDD 841 D 845
    DDDD CCCC 1133 DDDDKDKDKUU ?? D? DD DDDDDDDDJD 1343 BRRRBBBBBBPRPPP PPPPBPBR RR R 1348 RRR R 1352
    BRBBBBBBBBSBSSSSS 1354 BBBB 1356 bbb 1358 DDDDDKDDbDDDD 1655 CCCCCC 1657 Y C 1667 YY 1670 bb D 1736 CCC? D CCCB D
    1741 ? CCCCC Cb CCC 1747 B YY C CCC 1913 SS S SSS SSSSSSS SSS 1921 SBB 1923 D 1943 ???T???????T??? ???t TT T ???
    1949 ????
  things: >-
    Howard Grove, Grove; Heaven, Gracious Heaven; Tower, Tower of London; Holborn, High Holborn; Marybone, Marybone
    Gardens; Cox's Museum, Museum; Park, St James's Park; Berkeley, Berkley
  vague: Howard, Lady Howard Paris, Howard Berry Hill, Lady Howard Berry Hill, Gardens, Garden
- book: 60_the_scarlet_pimpernel
  cast: >-
    Marguerite, Lady Blakeney, Marguerite Blakeney, Margot, Marguerite St. Just, Marguerite St., Citoyenne St. Just;
    Chauvelin, M. Chauvelin; Sir Percy, Percy, Blakeney, Sir Percy Blakeney, Percy Blakeney; Sir Andrew, Sir Andrew
    Ffoulkes, Ffoulkes; Armand, Armand St. Just, St. Just; Mr. Jellyband, Jellyband, Jelly; Suzanne, Mlle. Suzanne,
    Suzanne de Tournay; Comtesse, Comtesse de Tournay, Madame la Comtesse, Comtesse de Tournay de Basserive; Prince,
    Royal Highness, His Royal Highness, Highness, Monseigneur; Desgas, Citoyen Desgas; Sally, Miss Sally; Lord Antony,
    Lord Antony Dewhurst, Lord Tony, Tony; Bibot, Citoyen Bibot; Mr. Hempseed, Empseed; Marquis de St. Cyr, Marquis,
    St. Cyr; Reuben, Reuben Goldstein; Comte de Tournay, Tournay; Mr. Pitt, Pitt; Jew, Benjamin Rosenbaum; Mr. Harry
    Waite, Harry Waite, Waite
  shared: >-
    Scarlet Pimpernel, Cherie, Honour, Excellency, Englishman, Frenchman, Minister, Cabinet Minister, Secretary, God,
    Lud
  codes: >-
    B Bibot, C Comtesse, A Lord Antony, S Sally, s Suzanne, a Sir Andrew, V Vicomte, M Marguerite, P Sir Percy, c
    Chauvelin, J Jellyband, j Jemima, m Martha, H Mr. Hempseed, K Jimmy Pitkin, W Harry Waite, R Armand, b Briggs, L
    Lady Portarles, G Lord Grenville, p Prince, F Lord Fancourt, O Brogard, D Desgas, t Storace, T Sister Theresa, g
    King George, r Robespierre, o Comte de Tournay
  speeches: >-
    20 B? 22 ?B B- 25 B- 28 B- ?- ?- ?- ?- ?- 35 B- ?B 48 PB BP 51 PB B- 54 BP 57 ?B B? ?B B? ?B B? ?B B- ?B B? ?B 70
    ?S S- jS m- 75 -S 77 ?S Sj jS 85 -S KS SK 93 HJ 95 JH HJ 98 HJ JH 101 HJ JH HJ HJ SW 107 JS SJ 110 JS 112 KJ JK
    115 HJ JH HJ 179 ?C AS 182 A- CA AC 187 C- AC CA 191 AC CA 194 sa as 249 CA AC CA AC 259 sa as C- 263 C- V- C- 346
    MP 348 PM 350 VP 352 Ma 354 PV VP P- M- VP PV VP MA 373 VA PV MP 377 PM MP PM MP PM MP PM PJ MP PM JM PA M- 396 MR
    398 Mb bM 401 MR RM MR 405 RM MR RM MR 410 RM 412 MR RM MR RM 417 MR RM MR RM MR RM 424 MR RM MR RM MR 430 RM MR
    525 AJ JA AJ JA AJ JA AJ JA 534 aJ Ja 537 J- AJ J- -J 543 Aa 545 aA Aa aA 549 Aa aA Aa 553 aA Aa aA 557 aA Aa aA
    Aa aA 563 aA 565 Aa aA Aa aA 573 ?c c? 577 c- 579 c- 587 LG 589 G- 591 CG LC 594 GC 688 PM 690 PM 693 MP Mc 708 ?-
    712 Gp 714 pc cp Mc pc Gp pG Gp pG 723 pM Mp pM Gp pC Cp pC 731 MC CM MC CM 736 pV Vp pV cp 741 pc cp 744 pc Mc
    747 P- 753 P- P- 827 MF FM MF 831 FM MF 835 cM 837 Mc cM 840 Mc cM 843 cM Mc 846 cM Mc 849 Mc cM Mc cM Mc cM Mc cM
    Mc cM 860 cM Mc cM Mc cM Mc cM 889 FM 891 FM MF 1130 sM sM 1133 Ms sM Ms 1137 sM Ms sM Ms sM 1149 sM Ms sM Ms sM
    1161 sM Ms sM Ms sM 1306 aM Ma 1338 aM 1346 aO O- Ma aM Ma 1353 aO 1355 O- 1358 aM Ma 1362 aM 1364 Ma 1366 a- Ma
    aM 1370 Ma aO 1373 Oa aO 1399 Ma aM Ma aM Ma aM Ma aM 1417 aM Ma 1420 Ma aM Ma aM Ma aM Ma aM Ma aM Ma aM 1433 M-
    aM 1436 Ma aM Ma aM Ma 1444 aO 1447 Oa Ma 1450 aM 1452 Ma 1454 aM Ma 1491 Dc cD 1494 cD Dc cD Dc cD 1503 cD 1509
    P- 1513 P- 1517 P- 1521 MP 1523 Pc 1529 Pc 1531 Pc 1534 cP Pc cP Pc 1541 Pc cP Pc cP Pc cP Pc aM 1550 cP Pc cP Pc
    1555 Pc cP Pc 1559 Pc 1719 c? ?c c? ?c ?c c? ?c c? ?c c? ?c c? 1742 c? 1755 c? ?c c? ?c c- Dc c- -c c- 1765 c- Dc
    c- Dc cD cP Pc cP Pc cP Pc cP Pc cP 1780 Pc 1783 cP Dc cD Dc cD 1789 cP 1791 c- 1808 c- c- 1811 cM 1819 ?c c? ?c
    c? ?c c? ?c c? ?c c? ?c c? 1907 c? 1909 c? ?c c? 1913 ?- ?c c- ?c c? ?c c? ?c 1986 P- 1988 P- 1993 MP PM 1997 MP
    PM 2000 PM 2003 M- PM 2006 PM 2008 MP PM MP PM MP PM 2015 PM 2017 MP PM MP PM 2022 PM MP PM MP PM 2028 MP PM 2032
    MP PM MP 2036 PM MP PM 2040 aP 2043 Pa aP 2046 Pa aP Pa 2050 MP PM MP PM MP
  pronouns: >-
    103 HHHHH H 106 SSHHHSS JJ 109 JJJS J 112 K A 115 H 118 J 450 M-MMMPMMMMPMMPP PPMMMMPMPMPMPPMPPPMM? MMMMMMMMMM
    ccMcc 455 MMMMMc M cM MMc 460 MMMM 645 MM R 648 R MMMMMMMcc MMccMMM MMcR 654 tt M P 659 M 1133 M 1139 T MMa as
    1143 MPs cM MP MMcMMM MMMMcMccccP MM ss 1212 MMMMccc MMPMMPPMPPPPMPMMPMP MMMMMMM PMMaMaaMaMMMM aMMa aaaaM MM 1220
    MMM MP a McPcPPPgPrP 1245 a c P 1249 aMMMMMM MMMM -PPP PMPMMPMMMMMMMP MMMMMM 1255 MMM M??? J 1414 PPPPPPPP PPP
    1417 c cMcc MMMaa M a M 1424 M P 1428 M 1430 M P MMMPPPPPM MMMMMM PPP MMMaMaMaaPPPPPP 1848 MMMMM MMMMMMMMMPPMP
    MPPPMMMMMM McMcM MMMMMRMRMRo 1856 MMMM PPP MM
  things: >-
    France, Republic, Republic of France; French Government, Revolutionary Government of France, Republican
    Government; Gris Nez, Cap Gris Nez; Place de la Greve, Place
  vague: Government, St
- book: 2775_the_good_soldier
  cast: >-
    I, Dowell; Edward, Edward Ashburnham, Teddy Ashburnham, Teddy, Ashburnham, Captain Ashburnham, Captain, Colonel
    Ashburnham; Leonora, Mrs Ashburnham; Florence, Miss Florence; Nancy, Nancy Rufford; Maisie, Maisie Maidan, Mrs
    Maidan; Hurlbird, Mr Hurlbird, Uncle Hurlbird; Bagshawe, Mr Bagshawe; Rodney Bayham, Bayham
  shared: >-
    Miss Florence Hurlbird, Miss Hurlbird, Misses Hurlbird, Maidan, Colonel, Major, Powys, God, Lord
  codes: >-
    I I, L Leonora, E Edward, F Florence, H Mr Hurlbird, M Mrs Maidan, B Bagshawe, D La Dolciquita, b Major Basil, N
    Nancy, S Selmes, R Rodney Bayham, J Jimmy, r Mrs Rufford, C Colonel Rufford
  speeches: >-
    34 H- 37 LI LI 53 E- E- E- 57 E- 59 LE 61 F- 65 L- F- 77 FL 84 F- FE 88 LI LI IL 92 LI 140 LE 144 IL LI LI 149 IL
    LI LF LI 159 LF 162 LF FL LF 166 LF 169 ML 171 ML 231 LI 233 IL LI 245 LF 251 BI BI 256 LI LI 259 IL 261 LI 264 LI
    266 LI IL 275 IL 382 DE 384 DE 387 DE 389 DE 391 ED DE ED LE 399 LE 406 bE 411 EL 415 LE E- 418 LE 420 LE 422 EL
    LE EL 428 EL 458 LI 463 LF 467 LF 477 LI 481 L- 491 L- 493 RL 502 ES 504 LN 506 NL LN 510 NE 515 E- 517 LE N- 523
    LE 526 LE LE 643 NE 645 EN 656 EI 658 EI 663 NE EN 667 E- EI 673 N- N- 678 EI 681 EI 684 EI IE
  pronouns: >-
    173 LLMMMM??M??MFEEFFEL LLMLLLLLLLLMM LLLMMMMMMM MMMMMMMMMMMMMMMMMMLMLELELEEEE 207 JJJJ FFFFF FJJFFJJF
    FFJJJFFFFF?FF FFFFFF FJFF 303 NNNNNNNNNNNLNNN NNNNNNNNNNNNNN 306 NNNNCCNNCNLCNNNNNNNCNCNrrrrr 375 EELELLLELEEE
    EEEEEEEEE?EE EEEEEEEEEEEEE EEEELLLEEEEELEEEEE EEEEEEE?E??EEEEE 409 EEEEEEEEMEEEEMEEEEEE EE M EEEEE L 415 M
    EEEEELELE ELELLLL L 422 EEL 480 L N NE 484 LLL ELELEELLL LLLLLLLLLLLLLLLLLELELLE LLEELLEEELNL 510 LLLLLL LLN LLLLL
    LL LLEE NCNC 518 NNNNN NL NrrrrrrNNN
  things: >-
    Branshaw, Branshaw House, Branshaw Teleragh, Branshaw Manor; United States, United States of North America,
    America; Church, Church of Rome
  vague: Nauheim Leonora, Heavens, British Court
- book: 345_dracula
  cast: >-
    Dr. Seward, John, Friend John, Jack, John Seward, Jack Seward, Seward; Van Helsing, Professor, Dr. Van Helsing,
    Professor Van Helsing, Abraham Van Helsing; Lucy, Miss Lucy, Lucy Westenra, Miss Westenra; Arthur, Mr. Holmwood,
    Arthur Holmwood, Hon. Arthur Holmwood, Art, Lord Godalming, Godalming; Count, Dracula, Count Dracula; Jonathan,
    Jonathan Harker, Harker; Mina, Madam Mina, Mina Murray, Mrs. Harker, Mina Harker; Quincey, Mr. Morris, Quincey
    Morris, Quincey P. Morris, Morris; Renfield, Mr. Renfield; Mr. Hawkins, Mr. Peter Hawkins, Peter Hawkins; Samuel
    F. Billington, Mr. Billington
  shared: >-
    I, Master, Herr, Mother, Gott, King, King Laugh
  codes: >-
    J Jonathan, S Dr. Seward, R Renfield, L Lucy, W Mrs. Westenra, V Van Helsing, A Arthur, Q Quincey, C Count, k Jack
    Sheppard
  pronouns: >-
    257 J?SSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSS?? 485 R??RR???RRRRR?R?? RRRRRRRRRRRR 488 RRRRRRRRRRRRRRRkRRRR 622
    LLLLLLLWWLLLLLLL 631 L LLLLLL LL?RV 635 LL 948 JV 950 A 952 AQQQ?VVVVVVVVVVVVAAAALAVVVVVVVVVVVVVV
    ???????LLLL?-AAA?????????? 980 JJJJJJCJJJJJC?JJJJJ 985 LLJ 991 VLVLVLLLLVLVVLV 1326 ?AAAAA???AAAAAAAAAAAA LLLL
    AAAAAAAAAA AA AAAAAAA?AAAAAA 1373 -L??CCCC?CCCCCCCCCCCCCCC?CC-????? VJJ 1391 CCCCCCC 1395 CC 1397 ?J 1399 RRR
    RRRRR RRR 1404 RRRRRRRRRRRRRR
  things: >-
    Whitby, Whitby in Yorkshire; Borgo Pass, Pass; Castle Dracula, Castle; Hampstead Heath, Heath; Straits, Straits of
    Dover; Hampstead Hill, Hill
  vague: Kingdom, Cross
- book: 41286_miss_marjoribanks
  cast: >-
    Lucilla, Miss Lucilla, Lucilla Marjoribanks, Miss Marjoribanks; Mr Cavendish, Cavendish, Mr Kavan, Harry; Barbara,
    Barbara Lake, Miss Lake; Rose, Rose Lake; Tom, Tom Marjoribanks, Mr Tom; Archdeacon, Mr Archdeacon Beverley, Mr
    Beverley, Charles; Dr Marjoribanks, Doctor; Colonel, Colonel Chiley; Rector, Mr Bury; General, General Travers; Mr
    Woodburn, Woodburn
  shared: >-
    Papa, Miss Browns, M.P., Member
  codes: >-
    F Fanny, L Lucilla, B Barbara, C Mr Cavendish, W Mrs Woodburn, R Rose, r Lady Richmond, c Mrs Chiley, a Colonel, l
    Mr Lake, D Doctor, N Nancy, T Tom, M Mrs Centum, b Miss Bury, U Mr Bury, m Mrs Mortimer, Y Mary, A Archdeacon, w
    Mr Woodburn, G General, J Mrs Marjoribanks, K Mrs Lake, g Uncle Garrett, E Edward
  speeches: >-
    20 FL LF FL 24 FL LF FL LF FL LF FL LF 38 DN ND DN ND DN ND DN ND DN 49 L- DL LN NL LN NL LN L? 58 LB BL LB BL LB
    BL LB BL LB BL LB 70 Lc cL WL LW ML 77 LT DT 80 DL LD DL LD TL DL LD DL LD DL LD 92 LD DL T- LD DL LT DL 123 bL Lb
    127 cL Lc cL Lc cL Lc cL Lc cL Lc cL 139 LU UL UL LU UL LU UL LU UL 149 mU 151 LU UL LU 155 Lm 157 Lc LT TL LT TL
    LT 164 TL LT TL LT LT TL LT TL LT 174 TL LT TL LT L- 180 M- 182 YL LY L- C- cL Lc LB BL LB MW WM 196 LB 200 CL 202
    WL 204 C- 223 BR BR 256 BR RB 260 RB 295 rL Lr rc 303 aL 325 AL LA AL wA Aw UA A- LA A- LA 337 cL Lc 341 c- ca ac
    ca 346 A- 349 LR RL LR L- 354 LC CL LC 358 LC CL LC CL LC CL CL 366 Lc cC Cc cC Cc cC Lc cL Lc cL Lc cL Lc cL Lc
    cL Lc 385 WC CW WC CW WC CW WC CW WC CW 416 RC 418 BC CB lC Rl 423 BR l- 435 DL 438 LD 493 mL Lm mL Lm mL Lm mL Lm
    mL Lm mL Lm mL Lm mL mL Lm mL 516 AL LA AL LA 521 AL LA AL LA AL 527 LA AL LA AL LA LA AL LA AL 537 LA AL LA 541
    AL LA AL LA AL 549 W- LW WL LW WL LW WL LW WL LW WL LW WL LW 578 LM 582 RL LR RL 586 LR LR RL LR RL LR RL LR RL LR
    RL LR RL 600 LR ML LM ML LM 606 ML G- MG LG GL LG GL LG MG GM
  pronouns: >-
    31 LL FRLLRRRLRRRRRRRRLLLLLLLLLLLLLLLLLLLL 48 LLLLL?LLLDLDLDDLLLLDDDDDLLDDLDDDDDDDDDDDDD NDL 68
    LBBBBLBBBBLLBLLLLLLLLLLRRRRLLLLLLBBBlBBBlllllBJKBBRBBBBBBBBBBBBBBRLLBBBBBBlB 216 BBRRllBBBllRRRRRRRRB-BBBBRRRR
    CCCC RRRB RRCCCCCBCBB 288 AccLLLLALLLLLAA cccLL 291 DDLCCCCLLCCCCCCLCLDD 463
    mmmmmLmmDmmmmmmmLLLLLmmmmmmmmmmmmmmmmmAmmmmmmmAAAAmAmAAAAALLAAAmmAAAAAmAAL 496 LLLCL AAAAAm CLL ACggCCgE CLmm mCm
    LL AAACC?mL
  things: Didcot, Didcot Junction
  vague: Heavens
- book: 18581_adrift_in_new_york_tom_and_florence_braving_the_world
  cast: >-
    Florence, Miss Florence, Miss Linden, Florence Linden, Cousin Florence; Curtis, Curtis Waring, Mr. Waring, Mr.
    Curtis, Cousin Curtis, Waring, Massa Curtis; Tim, Bolton, Tim Bolton, Mr. Bolton; Mr. Linden, John Linden, Uncle
    John, Linden; Mr. de Brabazon, Percy, Percy de Brabazon, Mr. Percy de Brabazon; Mr. Leslie, Randolph Leslie,
    Leslie; Dodger, Arthur, Arthur Grant; Mrs. Leighton, Mamma
  shared: >-
    Uncle, Harvey, Shure
  codes: >-
    T Tim, C Curtis, D Dodger, F Florence, H Hooker, B Briggs, J Julius, b Capt. Barnes, W Mrs. Waring, L Mr. Linden,
    j Jane, K Mrs. O'Keefe, k Kitty, h Ben Holt, G Mrs. Leighton, N Nancy, M Col. Martin, m Mattie, P Percy, t Mr.
    Tucker, l Leslie, c Mrs. Cole
  speeches: >-
    111 TC 113 CT TC CT 117 TC CT TC CT TC 123 CT TC CT 299 DF FD DF FD DF FD DF FD DF FD DF FD 430 CD DC CD DC CD DC
    CD DC CD DC CD DC CD DC CD DC CD DC CD DC CD DC CD DC CD DC CD DC CD DC CD DC CD DC CD DC CD DC CD LC CL LC CL LF
    FL LF 477 CF FC DF CF 483 jF Fj jF Fj jF Fj jF Fj jF Fj jF Fj jF Fj jF Fj jF 570 FD DF FD DF FD DF FD DF FD 580 DF
    584 FD DF FD 588 DF FD DF FD DF FD DF FD DF FD DF FD DF FD DF FD DF FD DF FD DF FD DF FD DF FD DF FD DF FD DF 620
    DK KF FK Kk 625 hD 627 Dh hD Dh FD DF FD DF 636 KF 765 LC CL LC C- 777 KF FK KF FK KF FK KF FK KF FK KF FK 790 DF
    FD 794 DF FD DF FD DF FD DF FD DF 807 FN NF FN N- 813 GF FG GF FG GF FG GF FG GF 823 FG GF FG GF 829 GF FG GF FG
    GF 981 TH HT HT 985 BT TB BT TB 990 MB BM MT 995 T- HT BH 1000 MT TM MT TM MT TM 1007 ?T 1009 T? ?T T? ?T 1014 T?
    ?T M? ?M M? MT 1025 TC CT TC CT TC CT TC CT TC CT TC CT TC CT TC CT TC CT TC CT TC CT TC CT TC CT 1174 FD 1176 ?D
    1180 D- ?D D- ?D D- HD DH HD DH B- 1211 D- 1213 DF FD DF FD DF FD DF FD DF FD DF FD DF FD 1231 FD DF FD DF FD DF
    FD DF FD DF FD DF FD DF FD DF DF 1249 FD DF FD DF FD DF FD DF FD DF FD DF 1268 F- 1270 jF Fj jF Fj jF Fj jF Fj jF
    1448 D- 1453 D? 1455 ?D D? ?D 1460 J? ?J J? ?J J? 1466 ?J 1468 J? ?J J? ?J J? ?J J? ?J J? J- 1479 D? ?D D? ?D D?
    ?D D? ?D D? ?D D? ?D D? ?D D? ?D D- 1497 JD DJ JD DJ JD DJ JD DJ 1506 JD DJ JD 1510 DJ 1568 JC CJ JC 1575 C? ?C C?
    ?C C? ?C C? 1584 ?C C? 1660 Db bD D- 1664 bD 1667 D- Db bD Db bD Db bD Db 1952 T- -T T- -T T- -T 1960 T- -T 1963
    T- -T T- -T 1968 T- BT T- 1972 T- HT BT T- 1977 TK TK 1980 T- 1984 jT Tj jT Tj jT Tj 1991 jT Tj jT Tj jT Tj jT Tj
    jT Tj jT Tj jT Tj jT Tj jT Tj jT Tj jT Tj jT Tj jT Tj jT Tj 2020 T- 2177 m- 2179 TK KT TK KT TK KT TF FT 2188 TF
    FT TF FT TF FT TF 2196 FT TF FT TF FT TF FT TF 2205 FT TF FT TF FT TF FT TF FT TF FT TF 2220 GF FG GF 2224 GF 2226
    GF FG GF FG 2232 PG GP PG GP PG GP PG GP GF 2242 FP PF FP PF 2551 WD DW WD DW WD DW WD DW WD 2561 DW WD 2565 WD
    2984 TC CT TC CT TC CT TC CT TC CT TC CT
  pronouns: >-
    461 FT 463 F F 466 F F 469 L DD 472 FDFDFD 475 DDDDD F C L 482 FFFFFFFFFF j 486 L C 492 DD 494 DDDDD 686 FFFF 688
    C CC CC CCCCCC FCCC CFCCC FCCFF FFC FFC CC CFFFF FCCCCF F CCC jj F FF 706 FF 708 CF FFC F F F F j DDD 1539 DD 1541
    C ?DDD 1548 J 1550 ???????? 1553 DDD DD JJJ C CDDD D D D D 1563 CDDDD 1565 D 1567 CJ 1571 ?? 1652 DDDD b b DD D
    1662 D 1665 DDD DDD D D 1671 C 1685 DDD D 1688 D 1692 ? ? DD 2011 L 2013 LFL LF LFLFFCC 2017 F F TTTT TCCC T CCC C
    j 2028 T T 2032 FF F 2035 FCFF FF 2038 F 2044 T DDD 2051 D FDD 2054 DCC CCD 2108 D 2111 D t 2127 D D t 2131 D 2135
    DDDDD 2139 l 2142 ?? 2490 DDFFF D DD D WWW DD DW DD 2510 DDD W 2513 W 2698 c 2702 G F G 2706 FF 2708 F GG G 2713
    GG 2718 K 2722 FGFF F 2726 cc 2730 c GG 2894 C C L 2899 L L 2904 L C 2907 L 2915 FF 2919 KKC C 2924 CK C CC K 2929
    C C L 2934 CC K KKK KK K
  things: San Francisco, San Farncisco
- book: 768_wuthering_heights
  cast: >-
    Ellen, Nelly, Ellen Dean, Nelly Dean, Nell, Mrs. Dean; Heathcliff, Mr. Heathcliff; Edgar, Edgar Linton, Mr. Edgar,
    Mr. Linton; Hareton, Hareton Earnshaw; Hindley, Mr. Hindley; Isabella, Isabella Linton, Miss Isabella, Aunt
    Isabella; Kenneth, Mr. Kenneth; Mr. Lockwood, Lockwood; Jabez Branderham, Jabez
  shared: >-
    I, Catherine, Cathy, Miss Cathy, Miss Catherine, Catherine Linton, Catherine Earnshaw, Miss Earnshaw, Linton,
    Master Linton, Master Heathcliff, Mrs. Linton, Mrs. Heathcliff, Mr. Earnshaw, Earnshaw, Miss Linton, Mrs.
    Earnshaw, Maister, Papa, Hathecliff, God, Lord
  codes: >-
    L Mr. Lockwood, N Mrs. Dean, H Heathcliff, C Catherine, c Cathy, Z Zillah, h Hareton, B Jabez, D Hindley, E Mr.
    Linton, F Mrs. Earnshaw, K Kenneth, S Isabella, J Joseph, l Linton, M Michael, m Minny
  speeches: >-
    116 Zh 124 C- C- 128 C- C- C- 133 C- 139 LB BL 144 LH HL LH HL LH LH HL L- HL LH HL HC 160 Hc cH 168 LN NL LN NL
    LN NL LN NL LN NL LN NL LN NL LN NL LN NL 251 NH HN NH 255 HN NH HN NH 260 HN NH HN NH 266 ND DH E- 270 CE EC CE
    D- N- 276 HN NH HN NL 281 LN NL LN NL LN NL LN NL LN NL LN 293 NL 296 ?N N? ?N N? ?N 302 DN ND DN FN DK 311 LN NL
    317 HC CH HC CH 665 CN 668 C- NC CN NC 673 CN NC CN NC CN 679 C- NC 682 CN NC CN NC CN 688 CN 690 NC CN 693 NC 695
    CN NC CN CN NC CN NC CN NC CN 706 CN C- 709 NE EN 712 NE EN 715 CE EC CE NE EN NE EN NE 724 CN 728 KN NK KN NK KN
    NK KN 862 NC 865 HC CH 868 CH HC 871 HC CH CH 875 CN 878 HC CH HC 883 N- 886 NH HC CH HC CH HC 893 CH HC 896 NH
    898 N- 900 HE 902 HN 906 N- 911 HN 913 NH HN HN N- NH HN NH H- 955 SN 959 SN 965 SN SN 970 SN 972 SN SN SN NS SN
    981 SN 984 SN 986 SN 990 SN 992 HN NH HN 999 KN NK KN NK KN NK KN N- ?N 1009 HN 1011 JN 1013 HN NH HN 1019 c- 1021
    cN Nc cN 1034 ?N N- ?N N? ?N 1040 Nc cN Nc cN Nc 1046 ?N 1048 Nc cN Nc ch hc 1054 ch 1056 cN 1058 ch hc ch hc Nc
    cN c? ?c 1067 ?c cN Nc cN 1076 cN 1078 cN 1080 Ec cE 1083 El lE Nl 1087 lE El 1090 EN N- N? 1094 NJ JN NJ JN 1099
    JE 1101 EJ JE 1139 Hl lH Hl lH Hl NH HN 1147 Jl lJ 1150 JH HJ JH HJ 1155 lN 1160 ?N 1163 cN Nc cN 1167 Nc cN 1171
    cH 1173 cH Hc cH 1177 Nc Hc 1180 cN HN NH NH HN NH HN NH HN NH 1191 Hc cH Hc cl 1196 cH Hc cH Hc cH Hc cH lc 1205
    HN lH Hl 1225 hc ch 1228 lc cl 1231 lh hl lh hl 1237 cN 1239 cE 1241 cE Ec cE Ec 1246 Nc cN Nc cN Nc cN Nc 1254 Nc
    1257 c- Ec 1260 cE 1262 cN 1264 Nc cN 1267 Nc cN Nc cN 1272 cN 1274 cN Nc Nl 1282 Nc cN Nc 1286 cN Nc cN Nc cN Nc
    cN Nc 1364 lc cl 1367 Nl cN lc cl lc 1373 lc Nl Nc 1377 Nc cN Nc 1381 cN Nc cN Nc cN 1390 cN Nc 1393 cN Nc 1397 Nc
    cN Nc cN Nc 1403 cN 1405 cN cN cN cN cN 1411 cN 1415 cN Nc cN 1419 cN 1421 cN 1424 cN 1428 cN cN 1431 cN cN 1521
    HN NH HN HN 1526 H- H- cH 1530 Hc cH NH Hc 1535 HN 1537 Nl cl lc lc Nl 1543 cN lc cl Hl Hc cH Nc Hc cH Hc NH HN cH
    Hc 1558 Nc HN 1562 HN 1564 hN 1566 hN Nh hN 1572 ZN NZ ZN NZ ZN Nl Nl lN Nl lN 1583 Nl 1585 Nl lN Nl lN Nl lN
  pronouns: >-
    316 HHHHCCHHHCCHHCCCCE 318 C H 321 D C JJ HCC H HCC H 330 C 332 C CHHE-CEEEE 530 HHCCHHCHHHHHHEEHEEE EC 533
    HCHCHCHHCHCEEC C H EH 668 CCCCCCCCCCEEE C CCEE EEEEEE CCC ECECCEEEEEE E ECE 677 ECEEE CCCCCCCCCCCCCCC 757 SSSSESS
    759 CE EE 762 HH 764 HJJJJJJ 959 HDDHHHHH H 962 H CC HHH HHHD HHHDDHDHHHJ 1031 SSSSSSSESSSEESElSlSSlSEEEcEc
    Eccccccccc cccccc?cccccc?? c?cccc 1392 ccc 1395 ccccccccccccc ccMMcMccccccc c c 1402 cc c ccc mMlMllMMMMMMM 1557
    HHHHHHHH hh c HHccH HcHcH H H 1566 h 1568 hh hh 1571 ZZZ 1581 lHccHccccccc llll ccccHHc ll cccccccc clccHHcccH l
    HlEccccccccccccccccccccHcccHHcH
  things: >-
    Wuthering Heights, Heights, Wuthering; Grange, Thrushcross Grange; Gimmerton Chapel, Gimmerton Kirk; Penistone
    Crags, Crags; Grange Park, Thrushcross Park
  vague: Grange Mr Heathcliff
- book: 1023_bleak_house
  cast: >-
    I, Esther, Miss Summerson, Esther Summerson, Dame Durden; Mr. Jarndyce, cousin John, John, cousin Jarndyce, John
    Jarndyce; Richard, Rick, Mr. Carstone, Mr. Richard, cousin Richard, Richard Carstone, Mr. Richard Carstone; Ada,
    Miss Clare, Miss Ada Clare; Lady Dedlock, Lady; Sir Leicester, Sir Leicester Dedlock; Mr. Skimpole, Harold
    Skimpole, Skimpole; Mr. Kenge, Kenge, Conversation Kenge; Mr. Boythorn, Boythorn, Lawrence Boythorn, Mr. Lawrence
    Boythorn; Mr. Snagsby, Snagsby; Mr. Guppy, Guppy; Krook, Mr. Krook; Caddy, Miss Jellyby, Caddy Jellyby; Mrs.
    Badger, Mrs. Bayham Badger; Mr. Badger, Mr. Bayham Badger; Chancellor, Lord Chancellor, Lord High Chancellor;
    Coavinses, Neckett; Miss Flite, Flite; Mr. Gridley, Gridley; Mrs. Jellyby, Ma; Mr. Jellyby, Pa; Mr. Woodcourt; Mr.
    Tulkinghorn; Mr. Tangle; Mrs. Rachael; Miss Donny; Rosa; Watt; Mrs. Rouncewell; Jo; Mooney; Peepy; Charley; Mrs.
    Blinder; Little Swills; Bob Stables
  shared: >-
    Jarndyce, Fitz-Jarndyce, Dedlock, Lord, Father, Tom, Prince, Mr. Turveydrop, God, Cook
  codes: >-
    I I, C Chancellor, t Mr. Tangle, G Mr. Gridley, L Sir Leicester, D Lady Dedlock, T Mr. Tulkinghorn, K Mr. Kenge, r
    Mrs. Rachael, J Mr. Jarndyce, d Miss Donny, U Mr. Guppy, A Ada, R Richard, S Mr. Skimpole, N Coavinses, o Rosa, W
    Watt, H Mrs. Rouncewell, n Mr. Snagsby, w Mr. Woodcourt, k Krook, F Miss Flite, j Jo, m Mooney, Y Caddy, P Peepy,
    c Charley, M Tom, B Mrs. Blinder, s Little Swills, b Bob Stables, y Mrs. Jellyby, e Nemo, z Tom Jarndyce, a Lady
    Jane, p Mrs. Perkins, g Guster
  speeches: >-
    13 Ct tC Ct tC Ct 19 C- GC C- 23 tC Ct tC ?C 28 C- GC 40 b- 46 LT TL DT TD DT 52 TD 55 TD 57 DT 59 DT TD DT LT TL
    D- 66 LT 69 I- 117 KI 119 KI 123 rI 127 JI IJ JI IJ JI JI IJ JI IJ JI IJ JI 140 JI 143 JI IJ JI 147 dI Id dI 151
    dI Id dI 155 Id dI 174 -I 176 I- 178 UI IU 181 UI 183 UI IU 505 J- AI J- 509 J- RJ JR RJ JR 515 JR 517 ?I I? ?I ?I
    I? ?I 525 S- 527 S- 529 S- 533 SI 535 JS SJ JS SJ 541 ?I ?I I? ?I 546 RI SI 549 IS SI NI S- 554 RI SR RI 558 NI IN
    NI 562 S- NS SN NS SN 568 S- RI 572 NI 655 Uo oU Uo oU U- oU U- 663 o- Uo Wo oW H- UH 670 H- 672 HW 674 WH H- 677
    H- 679 H- WH HW WH HW WH HW 687 HW WH HW 694 S- 696 JI IJ JI 700 JI IJ JI I- JI 706 JI IJ JI IJ JI IJ JI 714 JI
    716 JI IJ JI IJ JI I- IJ 871 JI IJ 876 JI IJ JI IJ JI 885 UI 887 UI IU 891 UI IU UI IU UI 897 UI 899 UI IU UI IU
    UI 905 UI IU UI IU UI IU 912 UI IU UI IU UI 918 UI IU UI IU UI 930 n- 938 T? 1031 wk kw 1035 Tw 1037 n- Tn nT Tn
    nT Tn nT wn 1046 nT kn nT Tk kT Tn nT 1056 wk T- 1066 ?- m- ?- m- 1071 ?- 1079 ?- ?? ?? 1088 j- nj 1091 s- 1093 n-
    1100 j- 1347 JI 1349 JI 1351 JI IJ JI 1358 RI 1360 RA AR RA AR RA AR RA AR RA IR 1374 J- YJ JY 1378 Y- 1380 YI PY
    YP PY Y- 1386 Y- 1388 Y- IY YI 1392 Y- 1394 Y- 1396 Y- IY YI IY YI 1402 Y- 1404 Y- IY YI IY YI AY YA 1412 Y- IY YI
    1476 YI IY YI IY YI 1482 w- 1484 F- Jw FJ w- FI w- FI 1492 JF IJ 1495 Fk 1497 kF Fk k- Fk kF Fk kJ Jk kJ Fk 1508
    k- J- k- J- 1514 Jk kJ Jk kJ Jk kJ Jk kJ 1524 IA 1533 S? S- JS SJ JS SJ JS S- 1542 SI 1544 IS SI 1597 Jc cJ Jc cJ
    Jc cJ Jc cJ Mc cM Mc cJ Mc 1612 BJ J- BJ JB BJ JB BJ JB BJ JB BJ 1624 G- 1626 JG GJ JG GJ JG GJ JG GJ JG GJ 1637
    GJ 1639 GJ 1641 GJ 1643 GM MG GM 1647 S- 1653 L- 1661 j- 1797 AJ JA AJ 1801 JA 1805 I- 1808 JI 1810 JI IJ JI I- JI
    IJ I- JI IJ JI IJ JI IJ JI 1825 JI 1827 JI 1829 JI IJ I- JI 1841 IY 1843 YI IY YI IY YI IY 1850 IY YI IY YI AI
    1858 RI 1860 RA JI 1864 S- JS SJ
  pronouns: >-
    264 ?????????????? ? Ry J yyyyyyy P 300 yY 303 A 305 AAA AAAAA 309 JJ AAAA A 314 J J 317 AJAAA??JJ?AAAAJRRRJ 320 Y
    322 Y 324 YYY 427 FFFFF FCC FFF Feee FFFeF kkkkk kk k 438 k kkkk k kkkk 704 J 706 JC JJJ J 710 Jzzzz 712 zzz 960 n
    nn eeee nnnn 966 e e 970 nnnnn 972 eee 1006 kkkkeee 1008 ek 1010 k TkT k? e e e 1019 ??? ee wee eee e e 1026 k ee
    eekkkeee 1051 kkkn 1053 T TTTT w akaaa 1058 ???pk 1093 ngngggggggg? ?????? m e 1318 JJ R AR RRRAA JJ JJ 1327 JJ
    1329 J 1333 J JJJJJJJ
  things: Chancery, High Court of Chancery, Court of Chancery; Lincoln's Inn Hall, Inn Hall; House, House of Commons
  vague: Court, Inn, Arms, Britain
- book: 15265_the_quest_of_the_silver_fleece_a_novel
  cast: >-
    Bles, Alwyn, Bles Alwyn, Mr. Alwyn, Blessed Alwyn; Miss Taylor, Mary, Mary Taylor, Mary Cresswell, Mrs. Cresswell,
    Miss Mary Taylor; Miss Smith, Sarah Smith, Sarah; Cresswell, Mr. Cresswell, Congressman Cresswell, Harry, Harry
    Cresswell, Mr. Harry Cresswell, Master Harry; John Taylor, Taylor, Mr. Taylor, John; Mr. Vanderpool, Vanderpool;
    Colonel Cresswell, Colonel, Father; Senator Smith, Senator, Smith, Mr. Smith; Miss Wynn, Caroline Wynn, Carrie,
    Wynn, Carrie Wynn, Mrs. Stillings; Stillings, Sam, Mr. Stillings, Sam Stillings; Mr. Easterly, Easterly; Helen,
    Helen Cresswell, Nell, Miss Cresswell; Teerswell, Mr. Teerswell, Tom, Tom Teerswell; Tolliver, Mr. Tolliver;
    Robert, Rob; Mr. Caldwell, Caldwell; Mr. Maxwell, Maxwell; Judge Haynes, Judge; Zora; Mrs. Vanderpool; Mrs. Grey;
    Mr. Bocombe; Dr. Boldish; Miss Jones
  shared: >-
    God, Lord, Jesus, Christ, Negro, Sis, Helene, Grey, Miss, Master, Child, Uncle Jim, Southerner
  codes: >-
    S Miss Smith, B Bles, V Mrs. Vanderpool, M Miss Taylor, J John Taylor, C Cresswell, Z Zora, E Mr. Easterly, N
    Senator Smith, v Mr. Vanderpool, b Mr. Bocombe, G Mrs. Grey, D Dr. Boldish, W Miss Wynn, s Stillings, T Teerswell,
    j Miss Jones, H Judge Haynes, K Colonel Cresswell, k Jack, g Grey, c Sir James Creighton, h Helen, P Jones
  speeches: >-
    96 SB SB 99 VS SV VS SV VS 105 SV VS 108 SV VS S- SB BS SB BS SB BS SB 119 SB BS 125 JM 127 MJ JM JM MJ JM 135 M-
    M- 141 M- M- BM M- M- ?M M? BM M- 151 MB 153 BM 155 MB 157 BM MB BM MB 162 BM MB BM 665 CM MC CM MC CM MC CM 673
    MC 675 CM 677 CM CM MC CM MC 684 MS SM MS SM MS SM MS 692 SM 694 MS 696 SM 698 MS C- 711 BZ 713 ZB BZ ZB 717 BZ BZ
    ZB BZ 722 BZ ZB 732 BZ 734 ZB 1296 CJ JC CJ 1300 JC CJ 1303 JC CJ JC CJ JC CJ JC CJ JC CJ JC CJ 1316 JC CJ JC CJ
    JC EJ 1323 JE CJ JC J- EN EN JE EC CE EC 1335 v- 1337 bC 1339 Mb bM G- CG V- v- 1349 VC CV VC 1430 EG 1432 EG 1435
    M- 1437 b- 1441 DV VD DV D- D- 1447 G- GS 1450 GS SG 1453 G- C- SG GS b- C- M- GS SG GS C- D- S- GC CG 1470 GS SG
    GS 1474 SG 1476 SG 1478 GS SG MG 1482 b- 1486 SM 1488 MS SM 1493 ZS ZS SZ ZS 1958 NW WN 1961 NW WN 1964 NW 1966 WN
    NW 1969 WN NW WN 1973 NW 1975 WN 1977 NW 1979 WB 1983 Bs sB 1986 Bs sB Bs 1990 sB 1992 ?B B? ?B B? ?B 1998 WB W-
    WB BW 2003 TB BT 2006 WB 2010 ZV VZ 2016 ZV 2018 VZ ZV VZ ZV VZ ZV VZ ZV VZ ZV 2102 j? ?j 2106 B- 2108 WB BW WB
    2112 BW 2114 WB 2116 WB BW WB 2120 BW WB j- ?j j? ?j j? WB 2129 ?- ?? ?? WB BW WB T- HT T- HT 2140 WB BW 2143 ?B
    2145 Wj 2147 Bs sB 2150 sB 2153 ?B 2155 B- B- 2158 ?s 2161 BW 2163 WB BW WB BW WB BW WB BW 2189 BW WB BW WB 2196
    VE EV VE EV VE EV 2203 EV VE EV VE EV 2209 VE EV 2212 EV VE VE 2216 EV 2218 VZ 2220 ?- ?? N- ?N N? N? 2230 W- 2234
    EN NE EN 2238 NE 2240 ?N 2242 NE 2244 N- ?N -? 2248 B? ?B NB BN NB BN NB BN NB BN NB 2584 NC CN NC CN NC 2590 CN
    NC CN 2596 CM MC CM MC CM MC CM MC CM MC 2607 CM MC CM 2613 MC 2616 NW WN NW 2620 WN NW WN 2624 NW WN NW WN NW WN
    NW WN NW WN NW WN NW WN NW WN NW WN NW WN NW WN NW WN NW 2650 W- 3050 SZ 3052 SZ SZ SZ 3056 ZS ZS 3059 SZ ZS SZ
    3063 ZS 3067 ZS SZ ZS SZ ZS ZS 3074 SZ 3076 ZS 3079 JK KJ JK KJ JK KJ JK KJ JK KJ JK KJ JK KJ 3095 KJ JK KJ 3099
    ZK 3101 KZ 3103 ZK 3105 KZ ZK KZ ZK KZ ZK 3112 KZ ZK KZ ZK KZ ZK KZ
  pronouns: >-
    423 ggggggggggggg gggg EEEEEgggggEgggEEEEJJ J 428 JEJJJEEEJ 430 J 439 E 1237 c 1240 C 1243 ? 1248 C S G 1252 S
    1260 N 1265 V 1285 ZZZZZZZZZZZZZZBBZZZZZ ZBZZZZZZZZZZZZZZZZZ BZZBB ZZZZZ BBBZBZBZZBZB 1292 CCCCC 1768
    CCCCCC?CCCMCCCC hhh 1771 h K CJJ 1775 ZZZZZZZ ? Z??ZZ Z 1780 VV VVV 2635 W C 2638 BBBB 2640 B BW B W 2647 B NN W
    TWTWW WWWWWWWWWWW? ???W 2988 k 2990 MM 2994 M 2996 MCMM ?MMMMM M MMMMMM ?M MCM MC MMM MMMMMCCMMMCCCMCCMCMMCCC
    CMCMMMCM 3007 MC C CCM MCCMC 3151 PPPPP PPPPZ ZPPZ PPPPZ PP P ZZZZZZZ ZZZZ ZPPPPPZPZPZZ ZZZZZZZZ 3179 -Z 3181 ZZZ
    ZZZ 3185 BMBMMMBBMBBMBMMMBMMMMMMBBBB B 3190 ZZZ B BBBZBZZ
  things: >-
    Silver Fleece, Fleece; League, Farmers' League; Treasury, Treasury Department; Civic Club, Todd Civic Club;
    Cresswell Oaks, Oaks; Smith School, School, Miss Smith's School; Cotton Combine, Combine; Child Labor, Child Labor
    Bill; Tooms County, Tooms; Register, Register of the Treasury; Education Bill, Todd Education Bill, Educational
    Bill, National Education Bill; Corcoran Art Gallery, Corcoran; Willard, Willard Hotel; Big Meetin, Big Meeting
  vague: Southern South, Southward, Golden Fleece, Congressman Todd Civic Club, Bethel, Vanderpools, Paris Clovis
- book: 2166_king_solomons_mines
  cast: >-
    I, Macumazahn, Quatermain, Mr. Quatermain, Allan Quatermain, Hunter Quatermain; Sir Henry, Incubu, Curtis, Sir
    Henry Curtis; Good, Captain Good, Captain John Good, Bougwan; Umbopa, Ignosi; George Curtis, George, Neville, Mr.
    Neville; José da Silvestra, Silvestra, Dom; Silvestre, José Silvestre; Twala; Infadoos; Gagool; Foulata; Scragga;
    Ventvögel
  shared: >-
    Kafir, Zulu, King, Baas, Hottentot, Englishman, Portuguese, Mother, One, Isanusi, Kukuana, Queen
  codes: >-
    I I, H Sir Henry, G Good, U Umbopa, V Ventvögel, N Infadoos, S Scragga, T Twala, g Gagool, F Foulata
  speeches: >-
    60 -I I- GI I- I- I- I- I- I- I- GI I- I- I- I- I- I- I- I- I- I- I- HI GI I- 86 I- I- 89 G- HI IH HI IH IH IH IH
    IH IH IH IH IH IH IH IH IH IH IH IH IH IH IH IH IH IH IH IH IH IH IH IH IH HI 124 IH 126 HI IH HI 215 I- 224 I-
    235 U- 242 IH HI IH 246 UH 248 UI 250 HU UH 253 HI UH HU UH IH HI 260 UH HU 263 UH 265 U- U- HU UH IU UI 272 UI
    274 HI IH 278 ?I 295 H- 307 I- H- G- 311 H- 313 G- 323 U- 333 H- I- -V IV VI IV 341 V- 348 IV 350 VI IV H- GH I-
    U- 362 IU UI 469 N- 471 IN 473 I- -I NI 477 I- N- S- I- 482 UI 484 I- NI IN NI 492 I- 494 I- 496 I- 498 SN 500 N-
    502 ?- N- G- N- IN N- IN 510 N- 512 NG GN 515 NG 517 G- HG IG GI IG 526 IN NI IN NI IN NI IN NI IN NI IN 645 TI IT
    TI IT TI IT 653 T- 655 IH 657 HI IH 660 IH 664 IT TI IT 668 IT 671 IT 674 g- 676 g- g- g- g- g- g- 683 g- gU 687
    T- IT TI IT 692 T- IT 697 IN NI IN NI IN NI UN NU UN NU UN NU UN NU UN NU UN NU 720 NU UN 723 NU UN U- 727 HI GI
    730 UI 732 IU UN NU UN NU UH H- IU UN NU 743 ?- I? 746 IN NI 750 IN NI G- NI 755 NI IN NI I- 760 IN NI 763 N- 765
    T- g- 769 ?- 774 ?g g- -g g- -g g- -g g- ?- 787 T- g- S- 818 IT TI 822 H- GU UG 830 N- 833 N- 835 ?N I? ?I 839 GI
    G- 842 G- 844 HG GH H- 848 I- ?I I? ?I I- ?I IN NI IN N- ?- N- IN 862 U- IU U- HU UH HU 869 UH HU 872 HI IH 877 T-
    879 IT TU UT TU UT 885 T- 887 T- 1017 GI 1019 IG GI IG GI 1025 HI IH HI NI IN NI IU UI I- 1036 U- IU UN NU U- 1043
    G- 1045 HG 1054 N- 1068 UI 1072 IU UI 1129 U- U- U- U- U- U- U- U- U- U- U- U- U- U- U- U- U- U- U- U- U- U- U-
    1153 -U 1169 NI 1171 IU UI 1175 UI IU UI IU UI 1184 F- 1188 FI 1191 GI 1194 FG 1385 HI 1387 IH HI 1397 HG GH HG
    1401 I- GI HG 1411 I- GI 1415 G- 1417 GI IG GI 1421 IG 1424 GH 1426 H- HI 1429 G- HG HI 1433 I- HI 1436 HI IH HI
    H- 1441 G- 1446 G- 1448 HG 1450 -G G-
  pronouns: >-
    292 H-- HHHH HHH? 298 G GGGGGG 631 ? H 634 H T T 640 U 642 ? 644 SSTG 647 T ?? 652 T T 656 H H ? 794 ??? 797
    ggggggg?g???? ? gg 802 g ggg H 806 UgUUUUUU 808 UU UU U?U 919 IIIIIII 921 G 925 TTg g ?? GGGG ???? 950 NNUU TTT
    953 UUU????U U 956 ?? 958 TT?? ? TTTT 1094 TTTTTTTTTTTT?T TTTTTT T 1098 TT 1100 T 1104 H H THT 1108 THH 1189
    GGGGGFFGFGFFF GGGHFGFGGGGGFFGG FFF FF GFGF G F 1197 UUU 1247 g g 1251 N 1253 gg GGG 1259 gg 1263 ??? 1356 Fgggggg
    1358 F ggggggg GGGF F 1363 G 1365 GGG GGG FFG 1370 F
  things: >-
    Sheba's Breasts, Breasts; Solomon's Mines, Mines; Sitanda's Kraal, Sitanda; Suliman Mountains, Suliman Berg, Berg,
    Mountains; Solomon's Great Road, Solomon's Road, Road, Great Road; South Africa, Southern Africa; Place of Death,
    Hall of the Dead, Chamber of the Dead; Delagoa, Delagoa Bay; Diamond Fields, Fields; North, far North; Lukanga
    River, Lukanga; Durban Point, Point
  vague: Suliman, Cape
- book: 2807_to_have_and_to_hold
  cast: >-
    I, Captain Percy, Ralph Percy, Ralph, Captain Ralph Percy, Percy; Rolfe, Master Rolfe, Jack, John Rolfe; Sparrow,
    Master Jeremy Sparrow, Master Sparrow, Jeremy Sparrow, Jeremy; Mistress Percy, Mistress Jocelyn Percy, Jocelyn,
    Lady Jocelyn Leigh, Jocelyn Leigh, Patience Worth; Sir George, Yeardley, Sir George Yeardley; Sir Francis Wyatt,
    Frank, Sir Francis; West, Captain West, Francis West; Sir Edwyn Sandys, Sir Edwyn; Dale, Sir Thomas Dale, Sir
    Thomas; Master Edward Sharpless, Sharpless; Black Lamoral, Lamoral; King, Majesty; Nicolo, Italian; Master Pory,
    Pory; Lord Carnal; Diccon; Nantauquas; Hamor; Paradise; Red Gil; Master Sandys; Lady Wyatt; Clayborne; Dr. John
    Pott
  shared: >-
    Governor, Honor, Indian, God, Lord, George, Spaniard, Secretary, Master Secretary, Emperor, Treasurer, Kirby,
    Englishman, Grace, Powhatan, Wahunsonacock, Paspahegh, Burgess
  codes: >-
    I I, R Rolfe, h Hamor, P Master Pory, Y Sir George, W Sir Francis Wyatt, S Sparrow, J Mistress Percy, E Master
    Edward Sharpless, w West, C Lord Carnal, D Diccon, A Paradise, G Red Gil, T Master Sandys, L Lady Wyatt, c
    Clayborne, p Dr. John Pott, N Nantauquas, a Angela, F Frances Howard, K King, s Lord of Southampton, n Nicolo
  speeches: >-
    5 RI IR 8 RI IR 11 RI IR 14 IR RI IR RI IR RI IR RI IR RI IR RI IR RI IR 30 RI IR RI 34 RI IR 37 I- 42 hI Ih hI Ih
    hI 48 PI IP PI IP PI 54 PI IP 57 P- ?- 60 Y- 63 SI IS SI 67 SI IS SI 194 JI 196 IJ JI 200 RI IR RI IR RI IR RI IR
    RI IR RI 212 RI IR 215 RI IR RI IR 221 IJ RJ JR RJ JR 227 R- IR RI 231 RI IR RI IR RI IR RI IR 240 RI 243 IJ JI IJ
    JI IJ JI IJ JI IJ JI IJ JI IJ 257 JI IJ JI IJ JI IJ 322 S- S- IS 326 ?I I? ?I I? 331 ?I I? ?I I? 336 ?I 338 ?I I-
    343 PI IP PI 347 YI IY YI IY YI IY YI IY EI IE 358 E- IE E- wE E- IE YE 366 ?- 368 IJ JI JI ?- Y- 374 ?- E- wE ?E
    ?E SE 387 S- S- 736 IC 744 D- ?- D- 748 D- 750 S- 752 S- 754 S- 756 SI 759 JI 761 JI IJ JI 765 I- S- IJ SI IS SI
    IS SI IS SI IS 777 JI 779 JI IJ JI 783 IJ JI DI ID DI ID DI ID JI ID 794 JI IJ 798 PI IP PI PI CI 804 IC 960 SI
    962 SI IS SI IS SI IS 969 SI 973 IS 975 I- 977 DI ID 981 SI SI IS C- IC 987 IC 989 C- SC CI IC CI 995 CI IC CI IC
    CJ JI IC CI IC 1006 S- 1014 D- 1016 DI 1018 J- 1020 S- IS SI 1026 D- 1029 I- 1079 AG GA A- ?- 1084 A- G- ?- ?- A-
    1090 SI IS SI CI IS IC CI IC 1099 CJ 1102 IJ JI IJ 1106 I- 1108 I- AI IA AI IA AI I- GI I- AI IA AI IA AI IA ?- I?
    A- G- IG ?I ?- 1131 IA 1133 AI I- 1136 AI IA AI IA G- 1143 I? ?I 1147 AI IA 1178 SI IS SI JI IJ JI 1189 JI 1191 JI
    JI IJ JI 1197 IJ JI IJ CJ JC 1203 IC 1205 CI IC CI IC CI IC 1217 S- JS IJ IC 1222 IC CI IC 1227 IC 1229 IC 1231 CI
    S- ?- IC CI 1237 AI 1239 ?- 1306 C- 1309 CI IC 1312 CI IC CI 1316 SI 1320 T- IT TI IT TI IT TI IT TI 1330 TI IT TI
    IT 1335 IT TI TI 1339 WI IW WI IW WI IW WI IW WI IW WI IW WI IW WI IW WI IW WI IW WI 1362 LW WJ 1365 JW CW JW JC
    1372 J- cJ TJ WJ 1391 JW WJ 1394 JC CJ JC CJ 1399 JC IJ JI CW C- 1406 WI 1408 WI IJ IL LI 1414 C- WI TW WI c- IW
    pW TW WT TI IT TI IT 1430 ?I I? ?D 1434 ID 1436 NI IN NI IN IN NI IN NI IN NI IN NI IN NI IN NI 1455 RI JI IJ JI
    1460 JI
  pronouns: >-
    155 JJJJJJJJJJJJJJJ JJ JJ????? 190 JJJJJJ 192 JJJJ 194 JJ JJJJJJJJJJJJJ 197 JJ ? R R 202 RJ J RJJ JJ R DD J J RR
    213 a aaaaaJaRR 516 JJ 519 PPJF 521 P P PPPJKJJJ?JJJJIJIIIIII 525 CKCCCC 936 J 938 DDDD 940 DDDDDDDDDDD? 942
    SYK?Jss 944 ?RDD JJJJJJ 947 JJJ 989 CCCC 991 CCCCCCC C CC D 999 CCC??? CJCJJJJJJJJJ 1002 CC S 1025 SSSJC DD JJJJ
    1032 ? 1034 C 1036 S 1488 ???? ?????? ????????? 1493 w? 1495 ?? 1498 ?? 1500 ??? 1502 ??? 1504 ? 1545 nnnn? EE?
    ??? 1549 JJJJ 1554 DDD???DD 1809 PPPPR PP P??W?? PCCCC? JJJ PPJ
  things: Weyanoke, Weyanoke Hundred
  vague: England America
- book: 3457_the_man_of_the_forest
  cast: >-
    Helen, Nell, Miss Helen, Helen Rayner, Miss Nell, Nell Rayner, Miss Rayner; Dale, Milt, Milt Dale, Mr. Dale; Bo,
    Bo Rayner, Miss Bo; Roy, Roy Beeman; Anson, Snake Anson, Snake; Beasley, Mr. Beasley; Carmichael, Mr. Carmichael,
    Tom Carmichael, Las Vegas; Wilson, Jim, Jim Wilson; Riggs, Harve Riggs, Mister Riggs; Auchincloss, Al, Uncle Al,
    Uncle, Al Auchincloss; Shady Jones, Shady; Mrs. Cass, Widow Cass, Auntie; Jeff Mulvey, Jeff, Mulvey; Lem Harden,
    Lem; John, John Beeman; Moze; Burt
  shared: >-
    Tom, Beeman, Mormon, Indian, God, Texan, Mexican, Wal
  codes: >-
    D Dale, Y Beasley, L Lem Harden, A Auchincloss, H Helen, B Bo, R Roy, C Carmichael, J John, c Mrs. Cass, r Riggs,
    M Moze, S Shady Jones, b Burt, N Anson, W Wilson, n Barnes, p Pedro, y Pony, s Sam, g Ranger
  speeches: >-
    196 DY YD DY 200 L- 202 YD DY YD LD ?- ?- 215 DA 217 AD DA AD DA AD DA AD DA AD DA AD DA AD DA AD DA AD DA AD DA
    AD 239 DA AD DA AD DA AD 246 DA AD DA 250 AD DA AD DA AD DA AD 258 DA AD 671 DH B- 674 RB D- 679 R- BR 683 RH 685
    D- 687 BH 689 D- 692 DR RD DR RD DR RD DR RD DR RD DR 704 BH 706 R- R- HR RH HR BR 713 RB RB BR RB 718 DR RD 734
    D- 736 B- DB 739 BD DB 1452 HD DH HD DH HD DH HD DH B- HD DH 1464 HD DH 1467 HD DH HD DH HD BH 1474 DH HD DH BH
    1483 HB BH HB BH HB BH 1491 D- 1493 D- 1496 HB BH HB BH HB 1502 BH 1504 HB BH HB BH HB BH 1511 BH 1513 BH 1515 BH
    HB BH HB 1520 BH HB 1597 DH 1602 D- 1604 D- BD D- BD DB 1612 D- 1614 D- D- 1618 D- 1620 D- 1622 D- 1624 BD D- 1628
    B- DB BD DB 1633 D- 1635 BH 1637 DH 1639 B- 1641 DH 1645 D- 1650 D- 1652 D- 1654 D- 1656 D- 1925 HB BH 1928 HB BH
    HB 1932 BH 1934 HB BH 1938 BC 1940 CB BC CB BC CB BC CB BC 1949 CB 1951 BC CB BC 1955 HC CH 1958 HC CH HC CH HC CH
    HC CH HC CH HC CH HC CH HC CH HC CH 1977 HC CH HC CH 2120 CH BC CH BC HB CB 2127 BC CB 2130 BC 2132 CB 2134 HB CB
    2138 BH HB BH HB BH 2144 BH 2148 RH HR RH HR RH HR RH HR 2157 RH HR 2160 RH HR RH HR RH HR 2167 RH 2169 RH 2175 HR
    RH 2178 RH CH HC RC C- R- 2185 RC 2187 B- 2276 BH HB BH 2280 BH HB BH HB BH HB BH 2289 C- 2291 BC 2293 CB BC CB BC
    CB BC 2300 CB 2302 BC 2304 CB 2306 C- 2309 BH HB BH HB 2316 YH 2318 HY YB 2322 YH HY YH 2326 HY YH 2329 YH 2331 HY
    YH HY 2335 YH HY YH HY YH HY 2342 YH HY 2345 YH 2407 RH 2409 RH HR RH HR RH HR RH HR RH HR RH HR BR RB HR RH HR RH
    HR RH 2430 RH 2432 CR RC 2435 CH HC CH HC 2440 CB BC CB BC CB BC CB BC CB BC CB BC HB CB BC 2464 JD 2466 DJ 2468
    JD DJ JD DJ JD DJ JD DJ JD 2562 cD Dc cD 2568 J- 2570 HD 2572 HD 2574 DH HD DH 2578 HD DH 2581 HD DH 2584 DJ 2587
    H- DH HD DH HD DH HD DH HD DH HD DH HD DH HD 2603 DH HD DH HD 2608 DJ JD 2611 D- HD 2628 Br Br 2631 rB 2933 M- S-
    b- NW 2938 NW WN 2941 NW WN 2944 NW BN NB BN NB BN NB 2952 N- 2955 S- 2961 NW WN NW WN 2966 NW 2969 WD DW WD DW WD
    2975 DW WD DW WD DW WD DW WD DW WD DW WD DW WD DW WD 2992 WD DW WD DW WD 2998 NW WN NW
  pronouns: >-
    153 c 157 Y 159 YYA DYYYDDDDD?D 164 DDDDDDDDDDDDDDDDL 382 BHHH DDD 385 B H 388 rrHrHHHHHHH H Br H rr 395 Hr D 401
    DH r HH D 406 H 408 HHHH 411 D 1281 B n nB 1285 BB 1288 DDDD D D D 1293 yDD 1295 HHHpHHHH BBBB BB 1367 HHDDBBB
    yyBB D D BBy HH 1375 ?p B HH 1382 H ppp D 1880 DDDDDDDDDDD DDDDHDD DDDDDDDDDDDDDDD DDD DDDDD DDDDDDDDDD 2173
    BBHHHHHH HHHH B BRRBBCCCC CC CB BCCCCC 2182 BBB BB H 2186 CsssBss BBBBBBBCBB BBB HBB 2287 BBB CCCCCC CC C 2292
    BCBBBCBCBCCCHHCCCCCC C B ? s sss r BBB CR CCBCCCBBBBB B 2589 CBCCCCC B s s CCCCCCB B 2597 BBr 2599 B B HBBBBBBBBB
    HDHD B HD YYYY HH DDDHHDg C?
  things: West, Far West; Old Baldy, Baldy; White Mountains, White Mountain
  vague: Mr Las Vegas, New West
- book: 351_of_human_bondage
  cast: >-
    Philip, Master Philip, Carey, Philip Carey; Mr. Carey, William, Uncle William, Vicar; Mrs. Carey, Aunt Louisa,
    Louisa; Mr. Perkins, Perkins, Tom Perkins; Miss Price, Fanny Price, Fanny; Frau Professor, Frau Erlin; Miss
    Chalice, Ruth Chalice; Cacilie, Fraulein Cacilie; Josiah Graves, Mr. Graves; Mr. Carter, Herbert Carter; Fraulein
    Anna, Anna; Herr Sung, Chinaman; Albert Price, Price; Walter Pater, Pater; Mr. Nixon, Albert Nixon; Miguel, Miguel
    Ajuria, Spaniard; Mr. Turner, Tar; Mr. Gordon, Squirts; Miss Wilkinson, Emily; Mr. Watson; Emma; Miss Watkin; Mrs.
    Watson; Venning; Rose; Weeks; Hayward; Emil; Miss O'Connor; Mr. Goodworthy; Lawson; Flanagan; Clutton; Cronshaw;
    Winks
  shared: >-
    God, Almighty, American, Englishman, Frenchman, Helen, King
  codes: >-
    P Philip, E Emma, M Mrs. Carey, V Mr. Carey, W Miss Watkin, w Mr. Watson, h Mrs. Watson, v Venning, G Mr. Gordon,
    K Mr. Perkins, R Rose, k Weeks, H Hayward, F Frau Professor, c Cacilie, e Emil, N Miss Wilkinson, O Miss O'Connor,
    g Mr. Goodworthy, p Miss Price, L Lawson, f Flanagan, T Clutton, C Cronshaw, m Helen, t Winks, l Luard, a Mr.
    Carter, d Macdougal
  speeches: >-
    14 ?E E? m- 18 m? ?m 21 Em ?- E? 25 ?E E? ?E E? ?E E? ?E E? 36 EP PE 39 PE EP PE 43 EP PE 46 EP PE EP PE EP 52 EP
    PE EP 56 PE EP PE 60 EW 62 WP 64 PW 66 W- ?W 69 ?- W? 74 EV 76 VP 78 PV VP 81 VP 83 VP 232 VM MV 235 VM MV VM 239
    MP 241 PM MP 244 MP 246 PM 248 PM 256 PV VP 259 PV 261 wP 263 wP Pw VP wP 268 wP 270 wh 272 Vw wV 275 wP 277 wP
    279 wv 281 wv 283 vP Pv vP Pv vP Pv 290 vP Pv vP Pv vP 296 vP 298 Pv vP Pv 499 GP 501 GP 503 GP 506 PG GP 509 GP
    511 GP 513 PK KP PK 517 KP PK 520 KP 522 KP 525 t- 532 KP PK KP 536 KP 538 KP PK KP 542 KP 544 KP 546 KP 554 PR RP
    557 R? PR RP 562 R- 565 VP 567 PV 647 PK KP 651 P- 653 P- 655 KP 661 PM VP PV MP PM 667 MP PM MP PM 673 PM MP 676
    PM 678 PV VP PV MP PM MP PM VP PV MP PM 691 KP 693 PK KP 697 PK KP PK KP 702 VP 704 PV 706 VP PV 709 VP PV 712 VP
    714 P- 716 MP 864 kP Pk kP 868 Pk kP 871 Pk 874 Hk kH 877 HP 880 H- 883 HP 885 kH 887 PH HP 890 kH Hk PH HP 895 kH
    897 HP 899 kH 901 Hk 903 kH Hk 906 kH Pk 909 kP Pk 912 kP Pk kP 916 Pk kP 919 Pk kP 922 kP 924 Pk kP Pk 928 kP Pk
    931 kP Pk kP 1034 Fc 1036 Fc cF 1039 Fe 1041 eF 1051 MP 1053 MP 1055 MP PM 1059 MP NP 1064 PN NP 1067 MP 1069 VM
    PV MP VM MV P- 1076 NP 1078 NP 1080 PN NP 1084 PN 1086 NP 1088 NP 1090 ?- ?N 1094 PN NP 1097 NP 1099 NP 1101 NP PN
    1286 NP 1289 PN NP PN NP 1294 P- 1296 NP 1298 NP 1300 NP PN NP PN 1306 NP 1308 NP 1310 PN NP 1313 PN NP 1317 PO
    1319 MP PM MP PM 1324 PN NP PN NP 1329 NP 1331 PN 1333 NP 1335 PN NP 1340 NP PN 1344 NP PN 1347 MV VM MP 1353 P-
    1436 gP 1438 P- 1442 P- 1444 gP 1446 Pg gP Pg gP Pg gP Pg gP Pg gP 1457 Pg 1460 VP PV 1463 VP 1465 VP PV 1468 PV
    VP PV 1472 PM 1474 MP PM 1481 VP PV 1484 MP PM 1487 MP 1489 PM 1491 PM MP 1494 MP 1496 PM 1498 MP PM MP PM MP 1619
    pP Pp pP 1623 Pp pP 1626 LP 1628 f- Lf fL Tf 1633 ?- 1635 L? 1637 ?? ?? L? 1641 ?L 1643 TL L? ?L L? f- 1649 L? ?L
    L? ?L L- ?L 1656 T- f- ?f L- 1661 PL 1663 LP PL LP 1667 fP Pf 1671 LP 1673 LP PL LP 1677 LP TP 1680 LP 1683 C?
    1685 CP 1687 LP 1848 Lf fL 1852 P- 1859 L- ?L 1863 C- 1865 C- 1867 CP 1869 PC CP 1872 CP PC CP 1876 PC CP PC CP PC
    CP PC CP PC CP PC CP PC CP PC CP PC CP 1895 PC CP PC CP PC CP 1902 CP PC CP PC CP PC CP PC CP PC 1913 CP PC CP PC
    CP
  pronouns: >-
    190 - PP V PPPPV 195 M V VVPP PPV P PPPPPPPPP 202 PPPPPV 204 PPPPPVVVM V MPP 208 PPMMP M 395 PPPPPPPPPPPPPPPPPPP
    401 P 403 m 406 PPPPPPPPPPPPPPPPPPPlPPPPPPPPPPPPPPPPPPP 941 PPPPPPkPPkPkkkkkkPP 944 P 950 P 955 k H P 959
    PPPPPPPPPPPPPPPPPPPPPPPPPPPPP?PPPPPPPPPPPPPPPPP 1358 PPPPPPPPPPPPPPPPPPPPPPPa a 1366 PddPPPdP gg 1371
    dggggggggggggggggggggg gaa 1398
    PPNNPNPPNNNNNPPNPPPPPPPPPNPPPPPPPNPNPNPPNPPPPNPNPNPNPPNPNNPNNNPNPNNPNNPPNPPNNNNPPPPNNNPPNNNPNNPNPPNPNNNNNPPPPPPPPPN
  things: >-
    Amitrano, Amitrano's School; King's School, King's School at Tercanbury; Quarter, Latin Quarter; University,
    University of Heidelberg; Odalisque, Odalisque by Ingres; League, Bible League; Trinity Hall, Hall; Closerie des
    Lilas, La Closerie des Lilas, Lilas
  vague: Rome of the Popes, Louvre Odalisque Ingres, Louvre Philip
- book: 432_the_ambassadors
  cast: >-
    Strether, Lambert Strether, Mr. Strether; Chad, Chad Newsome, Mr. Chad, Mr. Newsome; Waymarsh, Mr. Waymarsh; Miss
    Gostrey, Maria Gostrey, Maria; Bilham, Mr. Bilham; Madame de Vionnet, Countess; Sarah, Sally, Sarah Pocock, Mrs.
    Pocock, Mrs. Jim; Mrs. Newsome, Mother; Jim, Pocock, Jim Pocock, Mr. Pocock; Jeanne, Jeanne de Vionnet,
    Mademoiselle de Vionnet; Mamie, Miss Pocock, Mamie Pocock
  shared: >-
    American
  codes: >-
    S Strether, W Waymarsh, G Miss Gostrey, C Chad, B Bilham, V Madame de Vionnet, J Jim, P Sarah, N Mrs. Newsome, j
    Jeanne
  speeches: >-
    156 GS SG GS SG GS SG GS SG 169 GS 171 GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS
    SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS 253 GS SG GS SG GS SG GS
    SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS
    SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG 704 SG GS SG GS SG GS SG GS SG GS SG GS
    SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS SG GS
    SG GS SG GS SG GS 763 CS 766 SB BS SB BS SB BS SB BS 895 GS SG GS SG GS SG GS SG GS SG SC CS SC CS SC CS SC CS SC
    CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS 940 C- 944 VS SV VS SV VS SV VS SV VS SV VS
    SV VS SV VS SV VS SV VS SV VS 1115 SV VS SV VS SV VS SV VS SB BS SB BS SB BS SB BS SB BS SB BS SB BS SB BS SB BS
    SB BS SB BS SB BS SB BS SB BS SB BS SB BS SB BS SB BS SB BS SB BS SB BS SB BS SB BS SB BS SB BS SB BS SB BS SB BS
    SB BS SB 1183 BS SB 1341 CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC
    CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS
    1409 SG GS 1499 GS SG GS SG GS 1512 SW 1514 SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC
    CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS SC CS 1563 JS PS
  pronouns: >-
    624 CCCCCCCCCCCCSSCCCCCCCCCCSSS?SSSN? SSSSSSSSSSPPSSSSSSSPSSSPSPPSSPPPPPSSSPSP 1086 SVVSSV G G GGGGGGGG
    VVGGVGGGGGGGGGGVGGGGSSSSSSSSVSVGSSSSSSSSSSSSVVVSVVSVSVSj 1114 VVVVS Sj j jSj S jj V 1122 VVV
    SSSVSSSVVSSSSSSSSSSSSSS 1127 j jj 1130 j 1482 SCSSSSSSNSSSSSSSSSSSSSSSSSSSSSPSPSSSS
    SSSSSSSSSNNNSSSSSSSNNNSNNNNSSSNSNNNSSSSS 1513 SSSSCCCWSSCSSCSSSSSSSS SSCSSSNWWNWNWWPP 1516
    P?SSSNSCSCCSSCCCCSSSCCCPPPSSSSSSSPPPPPPPP 1620 VWVW SGV WWGGG G GGGGG VSSSV VSVSSSSVSSSSSSSSSSSSSSSWWWSSPSWWSSSSG
  things: >-
    Woollett, Woollett Massachusetts; Boulevard Malesherbes, Boulevard; Rows, Rows of Chester; Luxembourg, Luxembourg
    Gardens; America, US, United States; Montagne Sainte Genevieve, Montagne
- book: 44_the_song_of_the_lark
  cast: >-
    Thea, Miss Kronborg, Thea Kronborg, Miss Thea, Thee; Ray, Ray Kennedy, Kennedy; Dr. Archie, Archie, Howard Archie;
    Harsanyi, Andor, Mr. Harsanyi, Andor Harsanyi; Wunsch, Professor Wunsch, Herr Wunsch; Mr. Kronborg, Peter
    Kronborg, Peter; Johnny, Spanish Johnny; Bowers, Madison, Madison Bowers, Mr. Bowers; Fred, Fred Ottenburg,
    Ottenburg, Mr. Ottenburg; Tillie, Tillie Kronborg; Mrs. Kohler, Paulina; Fritz, Fritz Kohler; Giddy, Joe Giddy;
    Mr. Larsen, Lars, Larry; Biltmer, Henry, Henry Biltmer; Miss Darcey, Jessie Darcey, Jessie; Lily Fisher, Lily;
    Thomas, Mr. Thomas, Theodore Thomas; Mrs. Archie, Belle, Belle White; Mrs. Livery Johnson, Mrs. Johnson; Mrs.
    Kronborg; Eckman; Gunner; Axel; Mrs. Tellamantez; Upping; Thor; Mrs. Harsanyi; Mrs. Andersen; Mrs. Nathanmeyer;
    Mr. Nathanmeyer
  shared: >-
    Kronborg, Padre, Spanish, Mother, Father, God, Swede, Mexican, Senorita, Ramas, Heavenly Father, Saviour
  codes: >-
    T Thea, E Eckman, A Dr. Archie, K Mrs. Kronborg, P Mr. Kronborg, L Tillie, G Gunner, X Axel, M Mrs. Tellamantez, J
    Johnny, R Ray, U Upping, k Mrs. Kohler, W Wunsch, g Giddy, t Thor, H Harsanyi, h Mrs. Harsanyi, a Mrs. Andersen, D
    Miss Darcey, B Bowers, F Fred, N Mrs. Nathanmeyer, n Mr. Nathanmeyer, z Balzac, l Lily Fisher, j Mrs. Livery
    Johnson, S Schumann, m Mary, b Henry Biltmer
  speeches: >-
    35 A- 41 AT KA 44 AT 46 TA AT TA AT TA AT 53 AT TA AT TA 58 AT TA AT TA 63 AT TA AT TA KA AK KA AT TA 79 GL LG GL
    LG 84 TG GT TG GT TX XT 173 TA AT TA AT TA 181 MA 183 JA AT 189 AM MA AM MA MA 198 K- 203 T- GT 206 JT GJ JG 210
    JR RJ JR RJ TR RT TR 220 JR RJ JR RJ JR RJ 242 RJ 268 KP 273 U- L- 276 L- 279 kW 281 TW WT TW WT W- 287 WT T- WT
    291 WT TW WT 295 WT TW 298 TW 300 TW WT TW WT TW WT TW WT 310 W- 313 TW WT 317 WT TW WT TW WT TW WT TW WT WT TW TW
    332 WT TW WT TW WT TW 501 TR RT TR RT TR 513 gR Rg gR Rg gR Rg gR Rg 523 Kg gK Kg 530 RT TR RT R- 535 TR RT TR RT
    TR RT TR RT RT RK KR RK 550 K- 552 K- ?K ?? ?K 557 g- Kg gK Kg gK 565 RT TR RT TR RT TR 632 ?P 634 P? ?P P? AT 640
    AT 643 ?A 645 RA AR RA 649 PR RP RP RA 654 RT 656 RT TR 659 RT TR 662 RT TR RT 666 RT TR RT AR RA RA 676 AP PA AP
    PA AP PA AP PA AP PA AP PA AP A- 693 TL LT 697 tT Tt tT Tt tT 775 TH HT TH HT TH HT TH HT TH HT TH HT TH hT 792 HT
    TH 795 T- 797 T- TH HT TH T- 803 HT HT TH HT HT TH HT TH 812 hH Hh 818 TH HT TH HT TH T- 826 T- 828 HT TH 831 hH
    Hh hH Hh 839 TE Ta aT Ta 1104 Th hT Th hT Th hT Th hT Th hT Th hT Th 1127 B- 1130 DT TD BT TB BT TB BT 1138 BT TB
    BT TB 1148 TB BT TB BT TB BT TB BT 1157 FT 1159 FT FT TF FT TF FT FT TF FT TF FT TF FT TF FT 1204 TF FT TF 1211 NT
    1213 FN NF FN NF FN NF FN 1221 NT 1223 N- 1225 FT TF FT T- FT 1232 NT TN NT Nn nF 1238 FT TF FT 1254 T- 1256 FT TF
    FT TF FT TF FT FT TF FT TF FT 1269 FT TF FT TF FT 1376 TF FT 1379 FT FT 1383 FT TF FT TF FT TF FT TF FT TF FT TF
    FT 1397 TF FT TF FT 1402 TF FT 1405 FT FT TF FT 1410 FT
  pronouns: >-
    153 AATTTtttttTTTTTTTAT 155 TTtt 158 JJJJ MMJ J ttTtt ttttttttT AAAAAAAAA 165 AAA 167 zz 194 TATAAAAAAAA 196
    TTRRRRRRRTRRTTTTTTTTAAT TJR TTWWW 269 LLLTTTTTTLTTT LLLT U Lll U?TT LLTT LT? LTTTTTT 472 TTTTTTTT PTTTTTTT tTTT
    ?TTT TTTTTT 478 K T KTTjjj TTTT?????TT 746 aaaaaTaaaaTTTTTTT TTTTTTTa?????TTTTTTTTTT TT 750 HHTHTTWWWWWTWWWWWWTSSW
    1250 TTTT??TmmmTTTTTTTTTTTTTTTTTTTTT T?T?T?TT???TT?TTT?T?T???T?TTTTTT TTTTTFFT TmmmmmTTTT 1296 bbbbbbbbbbTbT TT
    TTTTTTT 1300 TTTTTTTT
  things: >-
    Colorado, State of Colorado; Art Institute, Institute, Art Institute on Michigan Avenue; Main Street, Main;
    Swedish Church, Swedish Reform Church; Auditorium Building, Auditorium; Club, Studio Club
  vague: Home, Sweet Home
- book: 502_desert_gold
  cast: >-
    Gale, Dick, Dick Gale, Richard, Richard Gale; Belding, Tom, Beldin, Mr. Belding, Tom Belding; Ladd, Laddy, Charlie
    Ladd; Yaqui, Indian; Nell, Nell Burton, Miss Burton; Mercedes, Miss Castaneda, Mercedes Castaneda; Thorne, George,
    George Thorne; Jim, Lash, Jim Lash; Blanco Sol, Sol; Diablo, Blanco Diablo; Mrs. Belding, Nell Warren; Ben Chase,
    Mr. Chase; Radford Chase, Mr. Radford Chase, Radford; Jose, Blanco Jose; Elsie, Elsie Gale; Cameron, Burton; White
    Woman, Blanca Mujer
  shared: >-
    Mr. Gale, Dad, Mother, Mama, Chase, Greaser, Mexican, American, God, Senorita, Papago, Devil
  codes: >-
    G Gale, T Thorne, M Mercedes, B Belding, b Mrs. Belding, L Ladd, J Jim, N Nell, Y Yaqui, C Cameron, W Warren, R
    Rojas, Q Quinteros, S Blanco Sol, c Radford Chase, g Mr. Gale
  speeches: >-
    150 TG GT TG GT TG 157 GT 159 TG GT TG 163 TG GT TG 167 GT 169 TG TG TG TG GT TG GT TG GT TG TG 181 TG 185 TG 189
    TG GT TG GT TG 195 TG 198 TG 202 TM 204 MG TM 207 TM 210 MT TM 214 MG 216 GM TG GT TG 370 B- 372 bB 374 Bb 376 Bb
    bB Bb Lb bB Bb bB Bb bB Bb bB Bb bB Lb bL 392 LB BL LB BL LB BL LB JL BJ 402 NB LN NL LN NL LN NL LN NL LN NL LN
    NL LN NL LN NL LN LN LN LN LN LN LN LN NL LN NL 434 NB 436 NB 509 BG 511 GB 514 BG 516 B- 518 LG JG BG GB BG 525
    MG 528 MG GM BG 533 LB BL LB B- 538 GN NG 541 MG GM 549 BG GB BG GB BG 563 G- 565 LG LG JL LJ 570 MG G- NG MG 668
    BG GB BG 672 BG 674 BG GB BG GB BG GB BG 682 GB BG 686 L- BL 689 LB BL LB BL LB BL LB 697 BL LB BL LB BL LB BL LB
    BL LG 708 LG NL LN NL LN NL LN NL 723 GN NG GN NG GN NG GN NG GN NG GN NG GN NG GN 1010 TG B- 1013 LB L- L- L- L-
    L- L- L- 1022 L- L- L- L- L- 1028 L- BL LB B- JB L- 1036 TG GT TG GT 1041 TG 1043 GN NG 1047 TM MT 1050 TG GT 1053
    GT TG GT 1057 TG GT TG GT 1062 TG GT TG GT TG GT TG 1070 TG 1073 Bb GT LT 1086 YB 1088 GY 1091 BG 1093 B- JB GB B-
    1098 TB BT 1101 TB BT 1105 B- LB TB B- 1110 G- -L L- J- LJ T- -T GT 1120 B- LB 1123 L- 1125 TM 1128 BL LB BL LB
    1133 JB BJ JB BJ JB BJ LB B- JB 1145 B- 1147 B- 1149 TM 1151 MT 1153 L- 1155 B- 1245 Y- 1247 MG 1249 GM MG 1253 MG
    1258 L- JL 1262 LJ JL T- GT 1282 L- JL LJ 1300 LM 1308 J- LJ JG 1312 G- LG JG 1316 G- 1318 JG LJ JL LJ JL LJ 1325
    L- 1327 JL 1329 J- 1331 L- JL 1334 G- J- GJ T- L- 1340 G- 1342 LJ T- 1345 LT J- 1350 J- J- 1353 L- 1355 GL LG 1358
    LG 1633 GM 1636 GM 1638 JG GJ JG GJ 1643 JG GJ 1651 L- 1654 L- 1656 L- 1658 L- 1660 JL LJ JL LJ JL LJ 1667 JL LJ
    JL LJ JL 1673 LG 1676 LT TL 1679 LM 1681 ML 1691 Y- Y- 1903 NL LN NL BL LB BL LN JL BJ JB L- 1916 B- LB 1919 GB BG
    GB BG GB BG 1926 GB GB BG GB BG GB BG GB BG 1936 GB BG GB BG GB BG GB 1944 GN NG 1947 GN 1949 NG GN 1952 GN NG GN
    NG GN 1958 NG GN NG GN NG GN NG GN 1967 GN NG 1970 NG 1972 GN
  pronouns: >-
    103 CCCC- CCC 106 W 109 W C WWWWWWCWWWWWWCC W W WWCCCCC 170 MMMMMMMMM?M?M MMMMMMMMM MMMMRRR??? 176 RRRMM 178
    ??QQQQQQ RRRRRRR 547 GGGGbbGbGGGGGbGGGGbbGGbbbGGbGGGGbGGGGGGGG B BTTTTMMMM 851 G???GG?GG???? GGG??? GSSSS??
    GGJ?SSSS?? 1360 GGGGGGGG LGLGG???? GGGGG 1365 G 1367 L 1369 GG 1371 TTT T TGG LLLLLTL 1430 N B 1436 B 1438 N B BG
    GG GG NNN Nccc GGccccG cccccccc cccccccccc 1598 GGG 1601 JJJJJ J 1604 LLL 1606 RLLLLMRRR 1608 T T GGLLLL LG
    GGGGGMMMM 1765 GGG G GGGGGGGNNNGNGNNGNG GGGNGGGNGGG Y YY Y G 1774 MM L 1802 BBgg 1805 B 1807 BBBN N B G 1812 Ng g
    B 1816 NBBNBB BB
  things: >-
    Forlorn River, Rio Forlorn; United States, States, US, U S, America; Sonoyta Oasis, Sonoyta; No Name Mountains,
    Name Mountains; Gulf, Gulf of California
  vague: River, Forlorn River Belding
- book: 5348_ragged_dick_or_street_life_in_new_york_with_the_bootblacks
  cast: >-
    Dick, Ragged Dick, Dick Hunter, Hunter, Richard, Richard Hunter; Fosdick, Henry, Henry Fosdick; Travis, Jim
    Travis, James Travis; Johnny, Johnny Nolan; Micky, Micky Maguire; Tom, Tom Wilkins; Jim, Limpy Jim; Roswell,
    Roswell Crawford; Frank, Frank Whitney; Mrs. Mooney
  shared: >-
    Father
  codes: >-
    D Dick, F Frank, J Johnny, M Mrs. Mooney, K Micky, L Jim, H Fosdick, T Tom, W Mr. Whitney, C Cinderella, m Johnny
    Mullen, A Aladdin, S Samuel Snap, G Mr. Greyson, I Ida, R Mr. Rockwell
  speeches: >-
    298 DF FD DF FD DF 305 DJ 307 DJ 309 JD DJ JD DJ 315 DF FD DF 319 FD DF FD 324 FD DF D? 328 D? ?D D? D? 333 DF 337
    ?- D? ?D D? 343 ?- 346 FD DF FD DF FD DF 354 F? ?- FD DF ?- D? ?D D? ?D D? ?D D? 471 FD DF FD DF FD DF FD DF FD DF
    FD DF FD DF FD DF FD DF FD DF FD DF FD DF 498 FD DF FD DF FD 505 DF FD DF FD DF FD DF FD DF FD DF 517 FD DF FD DF
    FD DF 525 DF 527 D? ?D 530 D? ?D D? ?D D? ?D D? ?D D? ?D F? 702 ?? ?? D? ?D D? ?D 709 ?- ?? ?? ?? F? ?F 717 ?? ??
    ?? ?? D? ?? D? 725 ?? ?D D? ?? ?? D? ?? D? 734 ?- D? ?? ?? F? 740 ?? ?? ?? ?? ?? ?? D? ?D ?- 751 ?D D? 756 FD DF
    FD DF 761 FD DF FD DF 766 FD DF FD 985 MD DM MD 989 M- 991 D- 996 D- 1000 D- D- 1012 KL LK KL 1019 DK KD 1022 DK
    KD DK KL DK 1028 KD DK 1031 KD DK KD LK DK KD DK 1041 LK 1043 KL 1045 DK KD DK 1050 LK 1052 ?D D? ?D 1128 D- 1131
    DH HD DH HD DH HD DH HD DH 1141 DH HD DH HD DH HD DH HD DH HD DH HD DH HD DH HD DH HD 1160 DH HD DH HD DH 1167 DH
    1169 HD DH HD DH 1178 DH HD DH HD DH HD DH HD DH HD DH HD DH HD DH HD DH HD DH HD 1332 KD DK KD DK KD DK KD DK
    1341 DK 1343 HD DH HD DH HD DH D- 1351 HD DH HD DH HD DH HD DH HD DH HD DH HD DH HD DH HD DH HD HD DH HD DH 1376
    DH HD DH HD DH HD DH HD DH HD DH HD DH 1392 ?D D? ?D 1396 DH HD DH HD DH 1540 TD 1542 DT TD DT TD DT TD DT 1550 TD
    DT TD DT TD DT TD DT TD DT TD DT DT 1568 DH HD DH HD DH HD DH HD DH HD DH HD DH HD DH HD DH HD DH HD 1589 HM MH HM
    MH HM MH HM DM 1598 M- HM MH HM MH 1605 HM MH DM MD HM 1826 ?D 1829 FD FD FD FD FD FD FD FD FD 1840 D- 1842 D-
    1846 KD DK KD DK KD DK 1856 HD DH HD DH HD DH HD DH HD 1867 DF DF DF DF DF DF 1874 DH HD DH 1878 HD DH HD DH 1883
    JD DJ JD DJ JD DJ JD DJ JD DJ JD DJ JD
  pronouns: >-
    250 W WDD 257 FFFF DDDD 260 D 265 DFF 268 ?? 272 DDDD DD D 277 CJJDDDDD 308 D J 313 JJ D 316 F 318 F F ?? 324 F?
    326 D ? 331 D 333 ?? 396 mmmmmmmmm m 405 F A AAA 409 S 921 WW D 925 DFDDDDF 928 DDDDDDDDDD ??? DDDDDD DDDDDDDDDDDD
    D DDDD D DDDDDDDD 1003 DDDDDDDDDDDD DDDDDDDDDD 1006 DDDD DDDDDDDDDDD 1009 KKKKKKK 1323 GG 1325 II DDD 1329
    DDDDKKKK K? 1335 ? 1340 DK 1342 DDD H KKK K K KKK?K KKKKK 1805 FF F F 1811 D 1813 F DDD DDDDD DDDDDD 1820 D 1827 D
    1897 JJJJJ??????J 1900 DDDDDDHD DDDDDD DDD 1904 DDDHDDH R RRR 1945 DDDR R DDDDDD DD 1950 R DD 1955 D 1959 DDD 1961
    DDDDDDDDDDDDDDD DDDHDD
  things: >-
    Old Bowery, Old Bowery Theatre; Fifth Avenue, Fifth Avenoo, Avenoo; Island, Blackwell's Island; Nassau Street,
    Nassau; Hospital, New York Hospital; Merchants' Bank, Merchants' Bank of Boston
  vague: Park, Avenue, Bank, Fourth Avenues, York State
- book: 543_main_street
  cast: >-
    Carol, Carrie, Carol Kennicott, Mrs. Kennicott, Carol Milford, Miss Milford; Kennicott, Dr. Kennicott, Doc
    Kennicott, Will, Dr. Will Kennicott, Will Kennicott; Vida, Vida Sherwin, Miss Sherwin, Miss Vida Sherwin; Guy, Guy
    Pollock, Pollock, Mr. Pollock; Bea, Bea Sorenson; Juanita, Juanita Haydock, Mrs. Haydock; Raymie, Raymie
    Wutherspoon, Ray; Sam Clark, Sam, Clark; Harry Haydock, Harry, Haydock; Dave Dyer, Dave, Dyer; Bjornstam, Miles
    Bjornstam, Miles, Red Swede; Jack Elder, Jackson Elder, Mr. Elder, Jack; Dr. Westlake, Westlake; Mrs. Bogart,
    Widow Bogart; Ella Stowbody, Ella, Miss Ella Stowbody; Terry Gould, Dr. Gould, Dr. Terry Gould, Terry; Lym Cass,
    Lyman Cass, Lym; Mrs. Dawson, Mrs. Luke Dawson; Cy, Cy Bogart; Ezra Stowbody, Mr. Stowbody, Ezra; Mrs. Dave Dyer,
    Mrs. Dyer, Maud Dyer; Rita Simons, Rita; Mrs. Warren, Mrs. Leonard Warren; Nat Hicks, Nat; McGanum, Dr. McGanum;
    Luke Dawson, Luke, Mr. Dawson; Chet Dashaway, Mr. Dashaway; Julius Flickerbaugh, Julius; Ludelmeyer, Mr.
    Ludelmeyer; Axel Egge, Axel; Mr. Mott, George Edwin Mott; Mrs. Cass, Mrs. Lyman Cass; Shaw, Bernard Shaw; Percy
    Bresnahan, Bresnahan; Nels, Nels Erdstrom; Mrs. Elder, Mrs. Jackson Elder; Mrs. Mott, Mrs. George Edwin Mott;
    Stewart, Stewart Snyder; Prince, Prince Charming; Mr. Marbury; Charley Holmberg; Mrs. Howland; Miss Villets; Champ
    Perry; Mrs. Wilks; Wes Brannigan; Uncle Whittier; Aunt Bessie; Hugh; Pete
  shared: >-
    Dr., Doctor, Mother, Ma, Mama, Papa, God, Lord, Simons, Dillon, Girl, Swede, Professor, Madam Chairman, Husband
  codes: >-
    C Carol, S Stewart, K Kennicott, M Mr. Marbury, h Charley Holmberg, B Bjornstam, D Mrs. Dave Dyer, E Mrs. Elder, H
    Mrs. Howland, L Miss Villets, V Vida, s Sam Clark, P Champ Perry, G Guy, R Raymie, W Mrs. Warren, e Ella Stowbody,
    w Mrs. Wilks, b Bea, T Terry Gould, N Wes Brannigan, J Juanita, d Dr. Westlake, Y Lym Cass, O Mrs. Bogart, U Uncle
    Whittier, A Aunt Bessie, u Hugh, c Chet Dashaway, k Mrs. Clark, v Dave Dyer, l Mr. Ludelmeyer, t Tina, r Mr.
    Warren, F Julius Flickerbaugh, a Mrs. Dashaway, i Rita Simons, y Harry Haydock
  speeches: >-
    19 SC CS SC CS SC SC CS 30 C- ?- ?h 48 SC CS SC CS SC CS SC 56 CS SC CS SC CS 76 MC 78 KC 80 KC CK KC 84 KC CK KC
    CK 672 C- C- 675 C- 679 CK KC 682 -C KC 695 BC 706 C- 716 C- 720 cC C- 723 C- 731 DC CD CE EC D- 738 HC 766 CL LC
    CL LC CL LC CL LC C- C- 778 C- CK KC CK KC CK KC CK KC CK KC 791 VC VC CV VC CV VC CV VC CV VC CV VC CV VC CV VC
    CV VC CV VC CV VC CV VC CV VC CV VC CV VC CV VC CV VC CV VC CV VC CV VC CV 833 VC C- 985 CB BC CB BC CB BC 992 CB
    BC CB BC CB BC CB BC CB BC CB 1006 BC BC BC BC BC BC BC BC BC 1017 CB BC CV 1023 sC PC 1026 RC 1028 CR RC RC 1033
    KC CK 1037 KC CK KC 1042 CK KC CK KC CK 1049 KC 1198 CW 1200 W- eC E- C- eC 1207 w- E- eV V- e- 1213 C- WC CW 1217
    e- 1219 C- 1229 C- 1232 ?C C? ?C 1237 BC 1239 B- 1242 CB BC CB BC CB 1255 KC 1262 C- 1346 GC 1349 GC CG GC CG GC
    CG GC CG GC CG GC CG GC GC CG GC CG GC 1370 C- C- C- C- C- C- C- C- C- C- C- C- C- C- C- C- C- C- C- C- 1391 CK KC
    CK KC CK 1397 KC CK KC CK KC CK KC CK KC 1408 CK KC C- CK KC CK KC CK 1450 KC C- 1455 CK KC CK KC CK KC CK KC CK
    KC CK KC CK KC CK KC CK KC CK KC CK KC CK 1479 KC CK KC CK KC CK KC CK KC CK KC CK KC CK KC CK KC CK KC CK KC KC
    CK KC CK KC KC CK KC CK KC CK KC 1513 CK KC CK KC CK KC CK 1755 KC CK KC 1759 C- C- C- C- C- C- 1770 CG GC CG 1774
    CG GC CG 1778 GC 1781 GC CG GC 1786 CG 1788 C- 1791 BC CB BC CB BC 1798 bB Bb 1801 C- 1813 T- 2005 C- 2009 C- 2012
    N- KC 2015 KC 2024 JC BC 2030 JC 2033 dC 2039 Y- 2044 KC 2051 KC 2064 KC 2086 BC 2088 CB BC 2093 -C C- OC CO 2100
    CK KC C- C- 2109 -C UK C- 2113 UC AC 2118 UC AC 2122 U- 2124 KC -C AO 2135 Bu 2137 -C 2140 BC 2145 JC
  pronouns: >-
    210 CCCCCCCCCCCC CCCC 214 CCsC CCC CsCC Ckkvv 219 sCC CC 242 KCC CCCCCCCC C K CCC CCCCC ? C CCCCC CClCllC 949
    CCCCCCCCCCCC CCCC CCCCCCC ttt?? CCC GGG?? 972 B CB C 978 CBCCC 980 BBB J CCBCC C 991 C 993 ?Y 1116 CCCCCCCCCC CC
    CC 1120 CCC WWW rr 1323 GGCCGGG ?? 1326 F 1330 GG CCCGCGGC 2143 cca JJ JJJi CCCKC CC ?C? CCC CCCCCCCCCC 2180
    VVVVVVCC VVV KCC CCCVC VVVV V VVVVV VV??? 2228 VVVVVVR 2230 VRVRRVRVRVVV VVV RVVVRV 2236 VVVV VVVVVVVVVVVV
    VyVyVyVRVV V 2241 RRRR
  things: >-
    Gopher Prairie, G P, Gopher, Gopher Prai; Main Street, Main; Jolly Seventeen, Jolly Old Seventeen; Thanatopsis,
    Thanatopsis Club; Minnesota, State of Minnesota; Bon Ton, Bon Ton Store; Cities, Twin Cities; Lac qui Meurt,
    Meurt; Dauntless, Weekly Dauntless; Blodgett College, College, Blodgett; Drug Store, Dyer's Drug Store; Hollow,
    Swede Hollow; State Federation, State Federation of Women's Clubs; Johnson Marburys, Marburys
  vague: York, City, Street, House, Dakota, Dakotas, Bank, State, Roadeater
- book: 766_david_copperfield
  cast: >-
    I, Master Copperfield, David, Copperfield, David Copperfield, Davy, Master Davy, Mas’r Davy, Trot, Trotwood,
    Trotwood Copperfield, Brooks; Peggotty, Clara Peggotty; Miss Murdstone, Jane, Jane Murdstone; Mr. Peggotty, Dan’l;
    Miss Betsey, Miss Trotwood, Betsey Trotwood, Miss Betsey Trotwood; Doctor Strong, Doctor; Mr. Murdstone, Edward,
    Murdstone; Steerforth, J. Steerforth, Mr. Steerforth; Mr. Barkis, Barkis; Mr. Micawber, Micawber; Mr. Wickfield,
    Wickfield; Mrs. Gummidge, Mawther; Uriah, Uriah Heep; Clara, Mrs. Copperfield; Mr. Jack Maldon, Mr. Maldon, John;
    Mrs. Strong, Annie; Traddles, Tommy Traddles; Mrs. Markleham, Old Soldier; Captain Hopkins, Captain; Mealy
    Potatoes, Mealy; Em’ly, Emily; Mr. Quinion, Quinion; Ham; George; Mr. Mell; Mrs. Mell; Mr. Creakle; Tungay; Mrs.
    Micawber; Mr. Dolloby; Charley
  shared: >-
    Mr. Copperfield, God, Lord, Master, Mama, King, Baby
  codes: >-
    I I, B Miss Betsey, C Clara, P Peggotty, M Mr. Murdstone, Q Mr. Quinion, E Em’ly, D Mr. Peggotty, G Mrs. Gummidge,
    H Ham, J Miss Murdstone, K Mr. Barkis, g George, L Mr. Mell, l Mrs. Mell, R Mr. Creakle, S Steerforth, T Traddles,
    t Tungay, W Mr. Micawber, w Mrs. Micawber, d Mr. Dolloby, c Charley, U Uriah, O Mrs. Markleham, X Doctor Strong, A
    Mrs. Strong, j Mr. Jack Maldon, h Mr. Chillip, o Tom, k Mr. Dick, F Mr. Wickfield
  speeches: >-
    4 ?- 15 BC CB BC 19 BC BC 22 BC 24 BC 26 BC CB BC CB 31 BC CB BC CB BC CB 39 BC CB BC CB BC CB BC CB 48 BP 50 BC
    CB BC 54 BC CB BC CB 59 BC CB BC CB BC CB 68 BC B- 124 IP PI 127 IP 129 PI IP PI IP PI IP 136 PI IP 139 PI 143 IM
    145 CI MC 148 MI IM MI 152 MI 155 PC CP PC CP 160 PC CP 163 PC CP 166 CP PC CP 178 -M M- QM MQ QM MQ QM MQ QM MQ
    190 QM MQ I- 286 EI IE EI IE EI 293 IE 295 EI EI IE EI 303 D- 309 G- PG GP 313 PG GP 317 D- 319 DG 321 DG GD DG GD
    DG GD DG GD 330 GD IG GD 334 D- DH 342 IP PI 345 IP PI IP PI IP PI IP 354 PI IP 473 IM MI 484 IP 486 IP PI 489 IP
    PI IP PI IP PI IP PI IP PI 500 PI IP PI IP 506 CI 508 J- 510 JC CI JC CI JC 518 K- 522 KI IK KI IK KI IK KI 530 KI
    IK KI IK KI KI IK KI IK KI IK KI 567 ?I I? ?I I? ?I I? ?I 575 ?I 577 ?I I? ?I 581 ?I I? ?I I? ?I 588 I? ?I I? ?I
    593 ?I ?I 596 ?I 598 ?I I? ?I 602 ?g 609 g- 611 Ig g- 619 LI 621 IL LI IL LI 627 lL Ll lL Ll lL 634 lL Ll lL 791
    L- 793 RL LR RL LR RL LR RL LR RL LS 806 ST TS ST TS ST 814 t- 818 HI IH HI DH 823 ID DI ID DI 828 DI 830 DI 832
    DI DI HI DI 837 SI 839 IS S- 842 ID SI ID SI HS 848 DS SD DS 860 IK 878 IK KI IK KI IK KI 885 KI 893 CI 897 CP 899
    CP PC CP PC CP PC 907 CP PC CP PC 912 CP PC 915 PC IP PI 922 PC CP PC CP PC CP PC CP PC CP PC 934 CP PC CP PC CP
    PC CP PC CP PC CP PC CP 1170 PI IP 1173 PI IP PI IP PI 1179 PI IP PI 1184 DI 1186 DG GD D- 1192 EI IE EI 1196 D-
    HI 1200 DI ID 1203 ID DH HD DH ID DI ID DI ID DI ID DI ID 1217 ID 1219 ID 1221 P- 1230 GD DG GD 1237 KI IK KI 1402
    wI Ww 1405 WI wW WI w- Ww WI 1413 wI WI 1422 ?I ?I I? ?I 1427 ?I 1430 ?I I? ?I I? ?I 1441 Id 1443 dI Id dI Id dI
    1458 cI 1460 cI Ic cI 1464 cI Ic cI 1911 UI IU UI UI 1916 UI 1918 UI 1929 OX XO OX AO OA jO Oj 1937 OX XO OX XO OX
    1945 OX XA OX XO OX XO OX 1957 Xj O- Xj 1961 Xj 1963 O- 1965 X- 1967 OA 1969 OA
  pronouns: >-
    117 ?? P 120 PPP???C???hhh? 168 IC P C MMMMMMMMCMMMCMMMMM PPCCC MM 300 EEEoEEEEEE 304 EE ?EEEEEE D 657 ?IIS?II C
    LLLLLLL 1211 SSS DS SS D SSSSS DS SSS D SSSSS EEEEEE S EEEEEEE 1224 EEEEEEEEE 1331 ???? 1470 cccccccccccccc ccc c
    1476 cccc c 1584 BBBBBBBB 1586 B M 1589 MMMM M M M 1595 B BBBBBBBB BBkk 1599 B 1601 kk 1924 XXXAAXAXXA AAAAAAF
    OOOOOOO jXXXXXX jAAAA
  things: >-
    Rookery, Blunderstone Rookery; Gravesen, Gravesend; Bench, King's Bench, Bench Prison in the Borough; Blue Boar,
    Blue Bull, Blue Something, Blue Whatever; House, House of Commons
  vague: Kent Road
- book: 76_adventures_of_huckleberry_finn
  cast: >-
    I, Huck, Huck Finn, Huckleberry, George Jackson; Tom, Tom Sawyer, Mars Tom; Mary Jane, Miss Mary Jane, Miss Mary;
    Aunt Sally, Sally, Mrs. Phelps, Aunty; Peter, Peter Wilks; Uncle Silas, Silas; Harvey, Uncle Harvey, Harvey Wilks;
    Doctor Robinson, Dr. Robinson; Sherburn, Colonel Sherburn; Sollermun, Solomon; Mrs. Hotchkiss, Sister Hotchkiss;
    Pap; Jim; Ben Rogers; Miss Watson; Judge Thatcher; Mrs. Judith Loftus; Buck; Jack; Miss Sophia; Hank; Boggs;
    Joanna; Hines; Levi Bell; Mrs. Damrell; Brer Penrod; Brer Hightower; Brother Marples; Sister Ridgeway
  shared: >-
    Finn, Mary, Sarah, Sid, Mars Sid, George, Mars Jawge, Bill, Shepherdson, Pa, Dad, Lord, Duke, Grace, Henry, Sis,
    king
  codes: >-
    I I, T Tom, B Ben Rogers, W Miss Watson, t Judge Thatcher, J Jim, P Pap, L Mrs. Judith Loftus, U Buck, j Jack, o
    Miss Sophia, h Hank, G Boggs, S Sherburn, M Mary Jane, N Joanna, V Harvey, H Hines, R Doctor Robinson, l Levi
    Bell, s Uncle Silas, A Aunt Sally, O Mrs. Hotchkiss, d Mrs. Damrell, p Brer Penrod, w Brer Hightower, m Brother
    Marples, r Sister Ridgeway, K king, D duke, x Widow Douglas, b Hank Bunker, u Juliet, c Tim Collins, e Peter, g
    George
  speeches: >-
    42 BT TB BT TB BT TB BT 59 TI IT TI IT TI IT TI IT TI IT TI 74 WI 77 tI It tI It 82 tI It 85 tI It 88 tI 90 tI 94
    JI 100 PI IP PI IP PI IP PI 108 PI 110 PI IP 317 IL LI IL LI IL 323 LI IL LI IL LI 329 IL LI IL LI IL 335 LI IL
    338 LI IL LI IL 343 L- LI 346 LI IL LI 350 IL LI 353 LI IL LI IL LI 359 LI IL LI IL LI IL LI IL LI IL LI 372 IJ
    488 JI IJ JI IJ JI IJ JI IJ JI IJ JI 500 JI IJ JI IJ JI IJ JI IJ JI IJ JI IJ JI IJ JI IJ JI IJ JI IJ JI IJ JI IJ
    JI IJ JI IJ JI IJ JI IJ JI 552 IJ JI IJ JI IJ JI 755 IU UI IU UI IU UI IU UI IU UI IU UI IU UI IU UI 773 Io 775 jI
    777 Ij 779 jI 782 JI IJ JI IJ JI IJ JI IJ JI IJ 793 Ij 795 jI Ij jI Ij jI 808 JI 810 JI 812 IJ 817 IJ 823 I- 956
    ?h h? ?? ?? ?? ?? 963 ?? ?- 967 ?- 969 ?- ?- 972 G- G- 975 GI 977 ?I 979 GS 981 SG 983 ?- 985 SG 990 ?- 998 S- S-
    S- S- 1005 ?- 1238 ?? 1240 ?? 1242 ?? ?? ?? 1255 ?- 1263 ?I I? ?I I? ?I I? 1270 ?I I? ?I 1274 I? 1276 ?I I? ?I I?
    ?I I? ?? ?? ?? ?? 1287 I- 1289 ?I 1291 ?? 1293 ?? ?? 1298 IM 1300 MI IM 1304 IM MI IM 1356 -I I- -I I- -I 1362 I-
    NI IN NI IN NI IN NI IN NI IN NI IN NI IN NI IN NI IN NI IN NI IN NI IN -I 1394 V- 1396 ?- 1398 H? ?H H? ?H H? ?H
    H? ?H H? 1408 H- 1410 RH HR 1413 R- 1416 R- 1418 ?- R? ?- 1422 RI 1425 lI 1502 ?? 1504 ?? ?? 1507 ?? ?? ?? ?? 1512
    ?? ?? ?? ?? 1517 ?? ?? ?? 1521 ?? 1523 ?? 1525 ?? ?? 1531 I- 1533 IJ 1535 ?I I? ?I I? ?I I? ?I I? ?I I? ?I 1547 I-
    1554 I- 1558 ?I 1560 I? 1562 ?I I? ?I I? ?I 1568 ?I I? ?I 1954 IT TI IT TI IT TI 1964 T- 1966 T- 1969 TJ JT TJ JT
    1974 TJ JT TJ JT TJ JT TJ JT TJ JT TJ JT TJ JT TJ JT TJ JT TJ JT TJ JT 1997 TJ JT TJ JT TJ JT TJ JT TJ JT JT 2014
    IT TI IT TI IT TI IT TI IT TI 2071 ?- 2075 IJ JI 2079 T- 2081 IJ 2083 JI 2086 TI 2090 ?I I? ?I ?I I? ?I 2097 I? ?I
    I? ?I 2104 sI Is sI Is 2111 OA dO Od p- Op wO Ow mA Am ?- ?- ?- ?- rA Ar 2127 A- 2129 IA AI 2134 AI 2139 sA As
  pronouns: >-
    135 PPPPPPPxx? 137 PPPPP 161 ??P??? ?PP PPPPP P ? PP PPPPPPP 300 JJJJJJJJbbbbb ??????J??? JJJ 907 DD?JJJJ? JJ 911
    J 914 J KJKKK 917 KKKKKKKKKDKKKDKDu 964 ???????????? 967 GG 969 GGGG 971 G 973 GGGGGGGGGGG 1053 DDDDKKKKKKKKKKKK ?
    ccc ? 1058 -- ccKcKK VVVV VV VVVVVVeVegg 1644 TTTT 1649 TTTTTTTTTTTTTTT 1652 J T 1655 T J TT J 1662 JJ TTs ????
    ssssssss 2011 AAAJJJJJJJJJJJJJJJJ JJ sss 2015 ???? 2151 JJJJJJJJJJ? JJTTTTTTTTJJJJJJTJJJJJJJ?JJ
  things: Orleans, New Orleans; Ohio, Ohio River; Arkansaw, State of Arkansaw; Jackson's Island, Island
  vague: State, Phelps
- book: 77_the_house_of_the_seven_gables
  cast: >-
    Hepzibah, Miss Hepzibah, Cousin Hepzibah, Miss Hepzibah Pyncheon, Miss Pyncheon, Old Maid Pyncheon, Hepzibah
    Pyncheon; Phoebe, Cousin Phoebe, Phoebe Pyncheon, Miss Phoebe; Clifford, Cousin Clifford, Clifford Pyncheon; Judge
    Pyncheon, Judge, Jaffrey, Jaffrey Pyncheon, Cousin Jaffrey; Colonel Pyncheon, Colonel, Puritan; Alice, Alice
    Pyncheon, Mistress Alice; Holgrave, Mr. Holgrave; Mr. Pyncheon, Gervayse Pyncheon; Uncle Venner; Ned Higgins;
    Scipio; Mrs. Gubbins; Dixey
  shared: >-
    Pyncheon, Maule, Matthew Maule, Old Matthew Maule, Governor Pyncheon, God, Creator, Providence
  codes: >-
    H Hepzibah, G Holgrave, V Uncle Venner, P Phoebe, C Clifford, N Ned Higgins, J Judge Pyncheon, m Old Matthew
    Maule, M Matthew Maule, S Scipio, Y Mr. Pyncheon, A Alice, B Mrs. Gubbins, D Dixey, p Mrs. Pyncheon
  speeches: >-
    4 m- 12 ?? ?? ?? 16 ?- 45 H- 62 GH 64 HG GH HG GH HG GH 130 VH HV VH 135 VH 137 VH 139 VH HV VH 146 H- 148 H- 150
    H- 159 HP 162 PH HP PH HP PH HP PH HP 171 HP PH HP PH HP 179 HP 181 HP PH HP 186 PH HP PH 190 PH HP 193 H- 197 PH
    V- HV 270 HP PH HP 275 PH HP 279 HC CH HC 285 CH 287 HC 289 HC 292 CH 296 C- 298 PC CP 301 CH HC CH HC CH 309 CH
    311 HC CH HC CH 316 CH 321 PN NP PN 327 JP PJ JP 332 P- 335 JP PJ 402 CP 408 C- 411 VH C- VC PV G- HP P- 420 C-
    434 HC CH 441 CH HC CH 445 HC 447 CH 494 GP PG 499 MS SM MS SM MS S- 511 M- 514 S- MS 521 MY YM MY YM MY YM MY YM
    MY YM 534 MY YM 538 YM MY 542 YM 544 YM MY YM 550 M- AY MA 554 YA MA AM 558 MA 562 YM AY 569 MY YA 572 MY YA 575
    MY 578 YM MY 581 MY 584 MY 586 MY YM MY 590 MA 597 GP PG 601 GP PG GP PG GP PG GP PG 610 GP PG GP PG GP PG GP PG
    GP PG GP PG GP PG GP PG 629 HP CP 632 CP 634 VP PV VP PV 817 GV VG GV 821 B- 823 ?B B? ?B B? ?B 830 NH 832 ?N N?
    ?D D? ?D D? 840 ?- 842 ?- 845 ?? ?- 848 ?? ?? 852 ?? 854 ?D D? ?D D? 863 NP
  pronouns: >-
    52 ?HHHHH HHHHHHHHHHHHHHHHHHHHH HHHHHHHHHHHHH 114 JHHHHJJJ JJJJJ HH HHHHHHH??? HHHHHHH HHJJJJJ 379 HHHA
    CHHCHHHCCCCHCHHHHH HHHHHHHHP PP?PPPPPH 439 ?PPPPPPPPP PP 442 H C HCCCHCH- H H C 468 CCCCCCCC 471 ??? GG???GGGGG
    GGGGGGGGGGGG?G??G 516 MAAA S?YYY 519 YYYYYYYYYYYYY? M 640 C HHHHHHCHHHH CCCCCCHCHHH CCCHHCCH 654 HHJJ
    JJJJJJJJJJHJJJJ ???????? 780 JJJJJJ JJJJJ JJJJ?JJJ JJJJJJJppppppJpJJJJJJJJJ?J??J?J
  things: Seven Gables, House of the Seven Gables, Pyncheon House; Pyncheon Street, Maule's Lane, Lane
- book: 940_the_last_of_the_mohicans_a_narrative_of_1757
  cast: >-
    Heyward, Major Heyward, Duncan, Duncan Heyward; Hawkeye, La Longue Carabine, Long Rifle; Cora, Miss Munro; Uncas,
    Le Cerf Agile; David, Gamut, David Gamut; Magua, Le Renard, Le Renard Subtil, Le Subtil; Munro, Colonel Munro;
    Montcalm, Monsieur de Montcalm; Chingachgook, Le Gros Serpent, Sagamore; Alice
  shared: >-
    Indian, Huron, Mohican, God, Lord, Mingo, Frenchman, Scotsman, Scotchman, Iroquois, Oneida, Mohawk, Great Spirit,
    Providence
  codes: >-
    A Alice, H Heyward, C Cora, D David, K Hawkeye, G Chingachgook, M Magua, U Uncas, T Montcalm, N Munro, a Aaron, W
    Webb
  speeches: >-
    30 AH HA AH HA 35 HA AC HA CA 45 HD DH HD DH HD DH HD 53 DH AH HA AH AD DA AD DA 62 AD DA AD DA D- 69 HA AH HA 81
    KG 83 GK KG KG GK KG 89 GK KG GK KG GK KG 96 GK KG GK KG 136 KH HK 139 KH HK KH HK KH HK KH HK KH HK KH HK KH HK
    154 KH HK KH HK KH KH HK KH HK KH KH HK KH HK 169 KH HK KH HK KH 176 HM HM MH HM MH HM MH HM MH HM MH HM M- HM MH
    192 HM 196 HM 201 H- KH HK KH HK 283 KD DK KD DK 288 HA 291 A- H- 294 K- CK KC 298 K- 301 AH HA 304 HA CH HC CH AC
    CA HC AH HA 316 KH CK KC CK KC HK 323 HC A- 326 K- HK 329 KH 331 K- 335 KH HK KH A- HA 342 D- 345 K- CK KC HK KH
    HC 352 CH 370 KU 372 K- 375 K- 381 KU 383 HK 385 KH H- KH 389 KU 392 KU 396 HK KH 400 KU 403 K- 405 K- HK 408 HK
    KH 411 HK KG GK UG K- C- KC CK KC CK K- GK 424 KC K- 427 CU UC CU 432 CH HC CH 436 CH HC 559 HC 561 MH 563 CH CM
    MC CM MC CM MC CM MC CM MC 575 MC CM MC CM 580 CM MC CM MC CM MC CM MC 589 CM 591 MC CM 594 CH 598 M- 602 MC HC CH
    MC 607 CM 609 MC 611 AC 613 CA 615 AC CA HC CH 620 AC MA 628 K- 695 K- 698 HK KH K- 702 HK KH HK KH 708 KH HK KH
    714 HG GH HG AH HA AH HA AH 723 K- HK 726 HK KH 731 KH 734 HK KH 740 KH 747 K- HK KH HK KH 753 HK KH HK KH KH HK
    KH HK 895 HT 897 TH HT 900 TH HT TH HT TH 906 TH HT TH HT TH 916 AH NA 919 NH HN NH HN NH 925 HN NH HN NH HN NH HN
    NH HN NH HN 937 NH HN NH 941 NH HN NH HN NH HN NH 949 NH 951 NH HN NH 955 HN NH HN NH 961 NH 963 TH 1011 ?T T? ?T
    T? ?T T? ?- 1020 M- 1022 TM MT MT TM MT TM MT TM MT TM MT TM MT 1036 MT TM MT TM MT 1048 NH HN NH 1052 CH HC CH HC
    CH 1058 DH 1060 HD DH HD DH DH HD 1068 CA 1074 ?? 1240 K- 1242 K- 1244 HK KH HK KH HK KH 1251 HK KH HK KH 1259 U-
    KG 1262 HG KH HK KH HK KH HK KH 1271 K- 1273 KG 1275 KU 1277 N- KN 1280 KG 1282 KU HK KH 1286 HK KH HK 1291 KH
    1293 KH 1295 KH HK NK 1301 KH
  pronouns: >-
    66 DDDDDDDDa D? HD D 71 AHHHMHHHH HH?? 432 C C C HHH CC C CCCC 441 HHHHHHHH HHH????HH HD 540 CCCCCCCCCC?? 542
    MMMMMMMMMMMM MM 545 ? HHH 712 HHHHHHHHHHHHHHHHHHH HHHHHHH HH G 719 A HH 739 K 741 HHHHH KK 745 KKKKKKKK KKKKK?KKK
    955 TH TT 958 NN HHHHHHN NNNNNNN N NNNTTTT 983 TT TT WTW NNNNNNNHHW 988 WW 990 NNN TT TTTT 995 N 1057 CHHHDDHDHHH
    1059 DDH 1063 D 1065 D CAHHHHHHH 1450 HHHHHHHHHHHHHHHH H HHHHHHH ??????HH HH H H??????
  things: Champlain, Lake Champlain; Narragansett, Narrangansett; Narragansetts, Narrangansetts; England, Old England
  vague: York, Lake, Great Britain
- book: 171_charlotte_temple
  cast: >-
    Charlotte, Charlotte Temple, Miss Temple; Temple, Mr. Temple; Julia, Julia Franklin, Miss Franklin; Mrs. Temple,
    Lucy, Lucy Eldridge, Miss Eldridge; La Rue, Mademoiselle La Rue, Mademoiselle, Mrs. Crayton; Mr. Eldridge,
    Eldridge; Crayton, Colonel, Colonel Crayton; Montraville; Belcour; Madame Du Pont; Mrs. Beauchamp
  shared: >-
    Father, God, Providence, Lieutenant, Ma’am
  codes: >-
    T Temple, E Mr. Eldridge, L Mrs. Temple, C Charlotte, M Montraville, R La Rue, D Madame Du Pont, B Belcour, Y
    Crayton, b Mrs. Beauchamp, J Julia, c Captain Beauchamp, l Lucy
  speeches: >-
    33 LE TE ET EL 40 ET ET ET ET ET ET ET 48 ET TE ET ET ET ET ET ET ET ET ET ET ET 64 ET ET ET ET ET ET TE ET TE ET
    TE ET TE 78 T- 83 ?T 85 ?T T? ?T T? ?T 205 CM MC CM MC 210 CR RC CR RC CR RC CR 220 DC CD DC 224 LC C- DC CD DC C-
    CR RC 234 C- CR 237 MC CM 240 CM MC CM MC C- 248 E- 251 D- 253 D- E- 256 ED DE ED DE 263 ED DE ED DE ED 269 E- 274
    LE 303 TL LT 307 L- 326 Y- 329 CM MC CM MC 336 bY 338 Yb bY C- 344 C- 357 M- M- MJ JM MJ JM 364 M- CM 447 CB 450
    BM 452 MB BM MB 458 JM 460 MJ MJ 464 T- LT T- 468 LT E- TL LT TL 477 MB MB 480 M- 482 MC MC MC 486 MB 489 C- C-
    492 BC CB BC CB BC CB 499 CB BC 502 BC CB BC CB BC CB BC CB 513 ?- 569 C- 571 ?- b? 579 C? 582 bT Tb 585 Tb 588 CT
    593 MB 596 TM MT TM 603 RL R-
  pronouns: >-
    265 CCC CCC CE EE E EEEEEEEEEEE???? 273 EE LCCC EELE CL TTTTE TTTTTTTTLTLT 383 YYRYRRRYRYYYYYbYb bbbbbbbCbCbCCbCC
    bCbCb b bb 389 b bcC bbbCbCCCCbcCCCCCC 447 MCCCCBCCBC CBCC CMCBCMB??BBBMMBMM BMM MC CCCCC C CMMMRM MMMJC
    JJJJMMJJMJJM?MMMJMJJJMMJMM 471 CCCLLTE 473 LLLLLC 476 MMMMMMMMMM CCCCCCCCCCCCCCCCCCCCCCC C BBCBCBCB
    MMMCCCMMMMMMMMCMCMCMM 493 C B CC 497 CCBCCMMMMCCCCC BBBCCCBCBBCCC CM M CC M JMJMM MJBMM 585 bTCCCC TTTCC T
    CCCCTCCCCClC CCCCCTTCCC 592 MMMCMBBBC MC MMMC?MC?M MMMMMMMMM?CCCCCRCMMMCMC
  vague: York

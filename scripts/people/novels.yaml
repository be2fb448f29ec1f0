# Who is who, and who speaks to whom, in public-domain novels. The labels are model-labelled.
# No book is one of the Project Dialogism Novel Corpus, and each is in our train split of LitBank.
#
# book      a file of LitBank's folder original/, of which lessons.js reads the first 100,000 words or so
# cast      the characters, with semicolons between them, each with their names; "I" is the narrator. Any other name
#           that occurs three times is somebody else's.
# shared    the names that several people bear, or that were left undecided
# codes     a letter for each of those who speak or are spoken to
# speeches  a paragraph's number, counted from 0, and then a pair of `codes` for it and for each that follows: who
#           speaks, and to whom. ? is somebody without a name, and - is several people, nobody, or undecided.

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
    Willie, C Mr. Carter
  speeches: >-
    141 WB 144 WB 146 BW 148 WB BW WB 152 WB BW WB 157 WB BW 576 AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA
    AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA 613 AB 615 BA 618 AB BA AB 623 A? ?A A? ?A A? ?A A? 631 ?A
    633 AB BA AB 637 AB 639 BA AB BA AB BA AB BA AB 648 BA AB BA 653 A? ?A 656 ?A A? ?A A? 661 AB BA 664 AB BA 668 AB
    BA 671 BA 1003 VO 1007 VB BV 1010 VB BV 1013 VB BV 1022 SB 1025 SB BS SB BS SB BS 1032 SB 1037 JB 1039 BJ JB BJ JB
    BJ JB BJ JB BJ JB BJ JB BJ JB BJ 1055 JB BJ JB JB JB JB JB JB JB JB JB JB JB JB BJ JB JB JB BJ 1075 JB JB JB JB JB
    JB JB JB JB JB BJ JB 1088 BJ JB BJ JB 1093 JB BJ JB BJ 1098 JB BJ JB BJ JB BJ JB BJ JB 1555 HS SH HS SH HS SH HS
    SH 1564 HS SH HS SH 1584 SH HS SH HS JH HJ SH HS SH HS SH 1596 HS 2930 Bj jB Bj 2934 Bj jB 2937 ?- B? ?- 2941 S-
    2943 Sj 2945 SB BS 3004 BS SB BS SB BS SB 3011 S- 3014 jS Sj 3018 Sj jS Sj 3022 Bj SB BS SB BS SB BS SB 3031 BS SB
    BS SB 3103 Aw wA 3106 wB Bw wB Bw wB 3113 J- 3116 B- 3119 JA C- J-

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
    T Tom, H Huck, B Becky, J Joe, P Aunt Polly, S Sid, j Jim, b Ben, a Injun Joe
  speeches: >-
    43 PS 45 TS 47 T- 51 T? ?T T? ?T T? ?T T? ?T T? 73 ?T T? ?T T? ?T T? ?T T? ?T T? ?T T? 122 Tj 126 b- b- b- b- b-
    bT 133 bT 135 Tb bT 138 Tb bT 279 TS 282 SP PS SP PS 287 PT TP PT TP 292 PT 294 TP PT 333 TH 336 HT TH HT TH HT TH
    HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT 370 HT 372 HT 375 ?T 377 T? ?T
    380 T? 382 ?T T? 385 ?T 387 ?T 390 BT 392 BT 394 BT 396 BT TB BT TB BT TB BT TB BT 406 TB BT TB BT TB BT TB BT TB
    BT BT 422 TJ JT 425 JT TJ JT TJ JT TJ JT TJ JT TJ 437 TB 516 JT TJ JT TJ JT 522 TJ 524 TJ JT TJ 528 JT TJ 743 TP
    PT TP 747 PT 749 TP PT 762 T- 764 T- 770 T- 772 T- 774 T- 777 T- 779 T- 781 T- 783 T- 788 J- TJ JT HJ T- JT TJ HT
    TH HT TH HT TH HT TH 804 HT 806 TH JH TJ J- HJ JH 813 H- 824 J- T- H- T- 831 T- HT J- TJ HT TH 838 J- HJ 841 T-
    1195 ?- 1197 ?- 1199 ?T 1201 T? ?T T? 1205 ?T T? ?T T? ?T T? 1372 HT TH 1375 TH 1379 a? 1381 a? ?a a? ?a 1387 a?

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
    Bulstrode, m Mary, a Bambridge, G Mrs. Garth, d Ben
  speeches: >-
    40 CD 42 DC 44 CD 46 DC 49 C- 51 DC 56 BJ 58 J- 168 CD DC CD DC CD DC CD DC CD DC CD DC CD 182 DC CD DC CD DC CD
    DC CD DC 192 B- CB B- 198 BD 200 DB BD 203 BD DB BD DB BD 209 BD BD DB BD DB BD DB 217 BD DB BD DB BD DB BD DB BD
    240 BD DB BD DB 245 DB BD 248 DC 250 CD DC C- ?B BD 258 CD DC CD DC CD DC CD DC CD 376 DB BD KB DK BD 382 B- 389
    RJ 391 JR RJ JR RJ JR RJ JR RJ JR RJ 402 JR RJ JR RJ JR 408 MJ RM JM MJ RJ JR RJ MR RM J- MJ JM MJ R- JR RJ 429 C-
    432 KD DK CD 436 B- D- KD DK KD C- DK KD DK KD 447 D- BD D- 451 CD DC BC CB BC 457 B- DB CD KC 463 KD DK KD DK KD
    469 BK 471 K- 473 K- 475 BL LB BL DB B- BL 541 Mc cM Mc cM Mc cM Mc cM 550 lc cB Bc cB 610 rF Fr rF Fr rF Fr V- FV
    VF FV VF FV 678 fW Wf fW Wf fW Wr fr rf f- Wf fW 690 f- 857 vb 861 bv vb 867 fF Ff fF Ff fF 874 fm Fm 877 fF Ff
    880 Ff fF Ff 884 Ff fF Ff fF 1394 aF Fa 1406 Gd 1408 dG Gd dG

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
    R Mr. Harton, l Lucien, t Mrs. Tate, E Eliza, a Mary Anne, w Doctor Walker
  speeches: >-
    190 GJ JG GJ JG 195 GJ 197 JG 199 GJ JG GJ JG GJ 205 JG 229 IR RI RI 233 RA 236 RI 238 RI IR 241 IJ JI JI 245 JI
    278 LI 280 JL LJ IL 284 L- 286 J- L- IL JI IJ 292 GI IG GI IG IG GI 302 ?- 304 IT TI IT TI 309 IT 311 WI IW 314 IW
    316 WI 319 IL LI 323 J- 326 AI 328 JI 332 JI IJ JI IJ JI IJ JI 340 JI IJ JI IJ JI IJ 347 JI 349 JI IJ JI 353 IJ JI
    356 JT 358 TJ JT TJ JT TJ 364 JT TJ JT 368 JI IJ JI IJ JI IJ JI IJ JI 625 I- 628 I- 634 IF FI 638 FI IF FI IF IF
    FI IF 652 LI IL 655 LI 660 OI 662 IO 664 OI IO 667 OI 669 IO OI IO OI IO OI IO OI OI IO 680 IO 682 IH HO OH OH 687
    HO OH HO OH HO OH HO OH 696 HO OH 699 HO 708 IR RI IR 712 RI IR RI IR RI IR 1099 lJ Jl lJ Jl lJ Jl tJ 1107 Jt tJ
    It tI It 1259 IE 1261 IL 1263 IL IL IL LI IL 1270 IE EI aI 1322 JI IJ 1325 JI IJ JI GJ J- IJ JI IJ JI IJ JI IJ
    1338 J- GJ 1342 J- J- GJ 1346 JG GJ JG 1351 LI IL 1408 wI Iw wI Iw wI 1414 Iw 1416 wI Iw IW 1423 tI It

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
    Camilla, c Mr. Camilla, p Sarah Pocket, O Orlick, j Mr. Jaggers, b Biddy, w Wemmick, A Aged, h Herbert
  speeches: >-
    79 MJ 82 MJ JI MI 88 IJ JI IJ MI IJ 133 I? ?I I? ?I 138 I? ?I I? ?I I? 144 ?I I? ?I I? 149 I? ?I I? ?I I? ?I I? ?I
    160 MI MI MI 164 M- 171 PM 176 PI 180 PW WP MI 184 W- UW WU PI MP 190 PI WP PW 194 BM MB 197 P- MP 202 P- 204 M-
    206 MJ 208 M- 210 M- PM 217 ?- M? ?M P- ?J ?J 224 ?P P? ?- M? ?- W? ?W 232 ?J 234 PM P? ?P P? 454 E- 457 HI IH HI
    IH HI IH HI IH HI IH HI IH HI 472 HI 474 HI IH H- 478 EI 489 EI IE EI 497 PI IP PI IP PM PI 504 PI IP PI IP MP 510
    PM MP PI IP 515 I- PI IP PI IP 521 MI IM MP PM MP PM MP PM I- MI IM MI IM PM 536 MJ IJ JI IJ JI IJ JI IJ JI IJ JI
    IJ JI IJ JI IJ 554 JI IJ JI IJ 707 C- cC C- ?- pC C- 714 HC HI C- pH 719 HI 721 HI 905 JO OJ JO 909 MJ OM 912 MO
    OM JO 916 OM JO 1147 Ij jI Ij jI Ij jI 1155 IJ JI IJ Jb 1160 JI 1165 I- 1669 wI Iw wI wI A- wI 1684 jI Ij jI Ij
    1923 IH HI HI 1927 HI 1929 HI 1932 j- 1934 j- jI jI Ij jI Ij 2028 Ih 2035 Ih 2037 ?I 2039 ?I I? I? ?I 2044 ?I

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
    I Gilbert, L Mr. Lawrence, R Rose, M Mrs. Markham, F Fergus, E Eliza, G Mrs. Graham, V Mr. Millward
  speeches: >-
    271 LI IL LI IL LI IL LI IL 281 RI M- IM MI IM MI IM MI 292 FI E- R- 298 GF FG GF FG GF FG RF FR GF FG GF GI 311
    RI 313 R- 326 GI IG GI IG GI IG GI IG 335 I- 337 GI IG GI IG GI IG GI IG 346 GI IG GI 356 FI 358 IF 360 FI 364 I-
    367 GI 369 IG 371 GI IG GI IG GI 544 IR RI IR RI IR RI IR RI IR RI IR RI IR RI IR RI IR RI IR RI IR RI IR RI IR RI
    IR RI IR 574 VI IV VI IV VI IV VI 582 VM MV 585 VM MV VM MV VM MV IV 593 VM IV VM MV VM IV 603 IG 605 IG GI IG GI
    IG GI IG GI 614 IG 616 GI IG GI IG 621 GI IG GI IG 626 GI IG GI IG GI IG GI IG GI IG GI IG GI IG GI IG 643 GI IG
    GI IG GI IG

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
    j Gentleman Jack
  speeches: >-
    128 AP PA 131 AP PA 134 AP 136 PA 138 AP PA AP PA AP 144 Pp 166 Ap pA Ap pA Ap 172 P- 175 pP Pp pP 179 Ap pA 182
    Pp 354 CB BC CB BC 360 CB BC CB 364 BC CB BC CB BC CB BC CB BC 374 CB 381 BC CB BC 385 CB BC CB BC CB BC CB BC CB
    BC CB 397 CB BC CB 401 CB BC CB BC CB BC CB 409 BC 411 CB BC 414 CB CB BC CB BC 433 MC CM MC CM MC 439 MC 441 CM
    443 MC 445 CM MC CM 449 MC 451 CM MC CM MC CM 457 MC 702 JB BJ JB BJ JB BJ JB BJ JB BJ JB BJ JB BJ JB BJ JB 722 CJ
    JC CJ JC CJ JC CJ JC CJ JC CJ JC 735 CJ JC 738 CJ JC CJ JC CJ JC CJ JC CJ JC CJ 750 JC CJ 753 JC 756 JC 758 CJ 760
    JC CJ JC 775 J? 777 ?J J? ?J 862 JB BJ JB BJ JB BJ JB BJ JB BJ JB AJ BA 876 AB 878 JA 880 JA 882 AJ BA JA 888 JB
    BJ 1329 JA 1331 AJ JA 1334 AJ JA AJ JA AJ JA 1341 AJ JA AJ 1903 pS 1905 pS 1907 Sp pS Sp 1911 Sp 1913 pS Sp pS Sp
    pS Sp 2480 T- 2482 Tj 2486 jT Tj 2493 T- pT 2496 j- 2498 T-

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
    Dr. Donaldson, F Fanny
  speeches: >-
    90 RM 92 MR RM MR 96 ML LM ML LM ML 102 ML LM 108 HM 118 L- L- 121 H- 123 LM ML LM ML LM LM LM ML LM LM ML LM ML
    137 LM ML 140 LM 142 L- 144 LM 152 HM HM MH 156 MH 158 HM 160 MH HM MH HM HM HM MH HM HM HM HM MH HM 174 HM MH HM
    MH 179 HM MH HM MH HM MH HM MH HM HM MH MH HM MH HM 195 HM MH HM MH HM MH HM 203 MH HM 206 MH HM MH HM MH 212 HM
    HM MH HM MH 220 RM MR 373 RM RM DR MD 378 HM 388 NM MN NM 392 MB BM MB BM 397 NM B- NB 401 MN NM MN NM 406 MN NM
    409 BM NB 416 HR 418 RH HR RH MR HM 424 MH R- M- 430 ST 432 ST TS ST TS ST TS ST TS 441 ST 443 TS ST TS S- 454 TH
    HT 458 TH MT TM RT TR HT TH RT MR HT TH 470 TH HT TH MT 787 MT TM MT HM TM MT TM HT T- MT TM 799 TM 1000 T- 1005
    RM MR RM MR RM MR 1012 RM 1014 BM MB 1150 MH HM dH Hd 1155 dH Hd Hd 1160 Md dM Md 1166 ?M 1308 TS ST TS ST TS ST
    TS ST TS 1319 TF ST 1322 TS 1404 MB BM 1407 MB BM MB BM MB BM MB BM 1416 R- MR 1522 M- 1533 NM MN NM MN MN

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
    I I, S Sapt, M Michael, A Antoinette, D Detchard, J Johann, F Fritz, R Rupert
  speeches: >-
    102 ?? ?? I? ?I I? ?I 109 ?I 111 I? ?I I? ?- J? 117 ?J ?? 120 ?J ?J 123 IJ JI ?J JI I? 129 JI IJ 132 ?I 457 M? ?M
    M? ?M 463 M? 466 SI IS SI 471 SI 473 SI 475 SI 477 IS SI 480 IS 482 SI IS 485 IS 489 SI 491 IS 495 SI IS SI IS SI
    501 IS 503 IS 505 SI IS SI IS SI IS SI IS SI IS SI IS SI IS SI 521 SI IS SI SI 526 IS SI IS SI IS SI 533 IS SI IS
    SI IS SI IS SI 542 SI IS SI IS SI 548 SI 551 IS SI IS 555 SI 558 SI IS SI 742 IS SI IS SI IS SI 750 SI 752 IS 754
    SI 758 IS SI 761 SI IS SI IS SI IS SI IS 770 IS SI IS 774 IS SI 777 SI IS SI 781 AI 783 AI IA AI IA AI IA AI IA AI
    IA AI IA AI 797 IA 799 AI 801 AI IA AI 805 AI 807 DI 809 DI ID DI ID DI 815 DI AI ID DI AI 821 ID DI 824 I- I- DI
    AI ID 830 I- 832 IA AI IA 837 I- DI I- 841 I- DI 845 I- 1102 I? ?I I? ?I I? ?I I? 1110 ?I I? ?I I? ?I 1130 SI IS
    1133 SI 1135 SI IS SI 1139 SI IS F- IS SI IS 1164 RI IR RI IR RI 1170 IR RI IR RI IR RI 1374 IJ JI IJ JI IJ JI IJ
    JI 1383 IJ JI IJ JI IJ JI IJ JI IJ 1394 SI IS SI IS SI IS 1402 FI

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
    Charlie Johnson, j John, m Major
  speeches: >-
    45 G? 47 ?G G? ?G G? ?G G? ?G 55 Gs sG Gs sG 85 SG GS 88 GS SG 103 ?G G- fG GJ JG f- Gf 161 j- 164 WG 169 GL LG GL
    LG GL LG GL LG 178 GL LG 226 GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL 246 LG 248 GL 252 LG GL LG
    GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG
    GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG AG GA AG GA AG GA AG GA AG GA AG GA AG GA AG GA AG GA AG GA GL 423
    LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG 443 LG GL GL 447 G- LG 450 GL 453 G- G- LG 459 L- MS SG
    463 GS SG GS SG 468 G- AG M- 472 M- SG GS SG GS MS SM MS A- MA 484 FL LF FL LG GL LG 491 GL LG GL LG GL LG GL LG
    GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG 520 ?- 522 LG GL WG GW SG G- 981 AS 984 AM MA AM MA AM
    MA AM MA AM 1252 SF FS SF FS SF FS SF FS 1261 SG GS SG GS 1865 MA AM MA 1871 SA AS SA AS 1877 m- 1879 FG 1881 AG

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
    Q Mr. Quincel
  speeches: >-
    5 DC CD 9 DC CD DC 13 CD DC 18 DC CD 21 DC CD 160 ?C 163 C? ?C 168 ?C 170 ?C C? ?C C? ?C 281 C? ?C 286 ?- ?- 291
    ?C 294 ?C 298 ?C 311 HD 313 DH HD DH HD DH HD HD DH HD DH 324 HD DH HD DH HD DH HD DH 336 HD DH HD DH HD 342 DH HD
    DH HD DH HD 349 DH HD DH HD DH HD DH HD DH HD DH 363 NC CN 366 NC CN 372 MN NM MN NM 377 NM MN 381 NC 384 MC 615
    DC 620 MN NM MN 624 MN NM 627 MN NM 630 M- 634 DC 636 CD DC CD DC 641 DC 643 DC CD DC 649 DC CD 652 DC 654 DC 658
    DC 660 DC ?- CD DC DC 667 DC 671 CM MC CM 675 MC 678 MC MC 681 NM MN NM 685 HD HD DH HD DH 691 DH HD DH HD DH 700
    WH HW 710 W- 712 W- 714 H- 716 W- 718 J- 1457 ?m 1459 ?m m? ?m m? ?m B- ?B C- QC ?- Q? 1719 WH 1721 HW WH HW WH
    1726 HW WH HW 1730 WH HW WH HW 2237 ?C 2239 ?- 2241 ?C 2243 ?? 2245 ?? 2248 ?C 2250 C? 2252 ?C C? 2255 ?C 2626 ?H
    2628 H? ?H 2631 H? 2633 ?H 2635 H? ?H H? 2639 CH HC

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
    o John Osborne, b Briggs, F Firkin, s Miss Swartz, r Rawdon
  speeches: >-
    35 j- jA 39 j- 42 R- 44 AR RA AR RA 109 SM MJ SJ 117 J- R- RJ J- R- SM 124 SR RS JR 128 RJ JR 131 JS 133 J- J- A-
    M- 142 AM 144 M- A- J- AJ R- JR RJ AR MR JR RJ JR RJ JR RJ 160 J- A- R- J- 165 M- SM MS S- S- JS S- 173 S- S- AS
    MS MS SM MS SM 185 GJ 187 GJ RG GR R- GR RG AR RA GA RJ JR RJ 200 RJ JR 203 GA AG AG GA AG 318 ?J GJ JR D- GD J-
    325 R- 329 GJ JG G- 363 BA AB B- 368 AR RA SR 381 R- 394 PR RP PR 398 PT TP PT TR PR TR P- PR 407 PR TR PR TR PR
    416 ?- P- 431 P- RP P- HP PH HP PH 439 PH 441 PR 445 LC C- LR 451 PL LP K- 455 PK KP CR PR CP 461 LP KL PK KP C-
    P- 621 mO Om mO Om 626 DA 688 Go oG 691 oG Go oG Go oG Go oG 699 oG Go oG 728 bR Rb bR Rb bR Rb 736 bF Fb bF Fb
    1172 Gs 1174 oG Go oG Go 1179 oG Go oG Go oG Go 1206 G- ?G JG 1213 GD GD 1217 JD D- 1220 Jr rJ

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
    Jordan, p Mr. Pappleworth, E Emma, a Polly, F Fanny, l Leonard, r Mrs. Radford, C Clara, S Susan
  speeches: >-
    267 MW 280 WM MW WM 284 MW WM MW 289 WM 291 MW WM MW WM 296 KM MK A- MA A- 303 AM MA AM MA AM MA AM 312 KM MK 315
    KM MK 318 K- 321 MB BM 324 RW WR 327 RW 329 RW WR RW 333 ?- 335 RW 342 MB 345 MB BM 349 BW 351 WB 353 MB BM 357 WM
    MW WM 361 WM 363 W- MW WM 493 MW WM 496 MW WM MW WM WM MW LM ML LM ML LM ML NM 510 M- 515 MW WM MW 519 MW 524 WM
    526 W- W- 532 MW 534 MW 544 W- 546 M- W- 550 M- M- 554 WM 558 AM MA AM MA AM MA AM MA AM 568 AM 570 ML LM ML LM ML
    LM 579 ML LM ML LM 584 ML 587 WM MW WM MW WM MW WM MW WM MW WM 1190 PJ MJ 1193 JP 1195 PJ 1197 PJ 1199 JP PJ 1202
    JP PJ 1205 JM MJ JM 1361 p- ?p p- 1365 JP 1367 JP 1369 JP 1371 J- pJ 1374 pP Pp 1377 pP 1379 p- 1421 EP PE 1424 EP
    PE EP 1428 aP 1430 Ea 1434 F- ?F 1437 E- FE EP 1860 P? ?P P? 1864 ?- 1866 ?P 1869 P- 1871 WP PW 1874 WP PW WP PW
    3547 Ml lM 3550 PM MP PM MP PM MP PM MP 3559 PM MP 3729 PM MP PM MP 3735 MP PM 3738 MP 3740 PM MP PM 3797 rP PC CP
    r- 3803 PC 3807 PS 3809 SP PS SP PS SP 3815 PS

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
    Barbara, r Mr. Rochester, F Mrs. Fairfax, l Frederick Lynn, a Mrs. Lynn, D Dowager, b Blanche, S Sam, c Richard
  speeches: >-
    145 LI 147 IL 149 LI IL LI IL LI IL LI IL LI 159 IL LI 162 LI IL LI 166 IL L- 169 LB 172 BA AB BA AB BA 180 RJ 182
    IR 184 IR RI IR 193 BI IB BI 199 I- RK KR RK KI IK 206 KI RK K- 210 KI IK KI IK KI IK KI IK KI 220 KI I- KI IK KI
    IK KI IK KI IK KI IK KI 234 RK 236 I- KR RK KR RK KR RK KR RK KR RK K- 301 IB 303 BI IB BI IB BI IB BI IB 312 ?B
    B? ?B 494 KT 496 TK KT TK 500 KT TK KT 505 KT TK KT TK KT 512 KT 514 KT 518 K- 520 TI 522 I- K- K- 527 K- 529 K-
    531 K- 533 K- 535 K- 539 I- HI IH HI IH HI IH HI IH HI IH HI 553 TI 555 TI IT TI IT TI IT TI IT TI IT TI 569 TI
    571 TH HT TH HT 576 T- TV 579 TV 581 VT 583 TV 585 T- 591 T- 594 HI 1008 rI Ir rI Ir rI Ir rI Ir rI Ir F- rI 1053
    rI Ir rI Ir rI Ir rI 1061 rI 1063 r- IF FI IF 1323 FI IF FI IF FI IF FI IF FI IF FI IF 1487 Ir rI 1490 Ir rI Ir rI
    Ir rI Ir rI Ir 1500 rI 1563 l- ?- a- D- bD Db b- ?- Sb bS 1574 S- Db 1837 rI 1839 rI Ir r- 1843 rI 1845 r- 1847 rI
    1849 rc cr rc 1853 rc 1855 r-

- book: 113_the_secret_garden
  cast: >-
    Mary, Mistress Mary, Mary Lennox, Miss Mary, Missie Sahib, Mistress Mary Quite Contrary; Martha, Yorkshire Martha,
    Martha Phoebe Sowerby; Ben, Ben Weatherstaff, Weatherstaff; Ayah, Saidie; Mr. Craven, Mr. Archibald Craven, Mester
    Craven, Archie, Archibald Craven; Mem Sahib, Mrs. Lennox; Mr. Pitcher, Pitcher; Colin, Mester Colin, Master Colin;
    Mrs. Medlock, Medlock; Susan Sowerby, Susan, Mrs. Sowerby; Mr. Roach, Roach; Mrs. Craven, Lilias
  shared: >-
    Mother, Mistress, Missus, Master, Tha, Rajah, Father
  codes: >-
    M Mary, A Martha, B Ben, C Mrs. Crawford, c Mr. Crawford, a Mr. Craven, m Mrs. Medlock, b Colin, d Dr. Craven
  speeches: >-
    47 Cc cC Cc 56 am 59 m- mM Mm 141 AM MA AM MA AM MA 148 AM 150 MA 152 AM MA 155 AM 157 AM 159 MA 161 MA AM MA 165
    AM MA 170 AM MA AM 174 MA AM MA AM MA AM 181 MA 183 AM MA AM 187 AM 191 MA 193 AM 196 AM MA AM 203 MB BM MB BM MB
    BM 212 M- 214 M- 216 MB BM MB BM MB BM MB 225 B- B- 228 MB BM MB BM 233 BM MB BM 237 M- 240 BM 242 BM 244 MB 354
    mM 356 mM 358 M- 363 MA 365 AM MA AM MA 371 AM MA 436 MA 438 AM MA AM 442 MA AM 445 AM 447 MA AM 450 AM 452 MA 454
    AM 456 MA 458 AM 460 BM MB BM 464 M- 476 M- 478 M- M- 485 M- 487 M- 489 M- 491 M- 495 M- 497 AM 499 MA AM MA AM MA
    AM MA 509 MA 511 AM MA AM MA AM MA AM MA AM MA AM MA 524 AM MA AM M- 531 AM MA AM MA AM MA AM MA AM 800 aM Ma 803
    aM Ma aM Ma 808 aM 810 Ma aM Ma 814 aM Ma 1049 bA Ab bA Ab bA Ab bA Ab bA 1059 bM Mb bM 1243 bM Mb bM 1247 Mb bM
    Mb 1251 bM Mb 1254 bM Mb 1257 bM Mb 1392 bM Mb 1395 bM 1397 Mb 1401 dm md 1404 bM Mb 1407 db bd 1410 db 1777 Bb
    1779 bB Bb 1782 bB Bb 1787 b- 1789 b- Mb bM Mb 1794 b- b-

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
    Marian
  speeches: >-
    3 DT TD 6 DT TD DT TD DT 12 TD DT TD DT TD 347 td ?t dt 351 td dt td dt Ad d- 359 dD 721 dt td dt td 726 dt 728 dt
    td dt 732 dt td 735 dt 739 ?- 1530 tC Ct 1533 Ct tC Ct tC 1538 Ct tC Ct tC Ct 1544 tC 1608 tC Ct 1613 t- 1615 Cc
    cC 1620 R- Mt tM Mt tM 1928 Ct 1930 tC Ct tC Ct tC 1936 tC Ct tC 1940 Ct tC Ct 1992 tC Ct tC Ct tC Ct 1999 tC Ct
    tC Ct 2004 Ct tC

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
    Harriet, R Rena
  speeches: >-
    154 WS SW S- 161 MP PM MF FM MF 167 MF FM 419 GT DG GD DG GD 425 DG GT 428 S- TS ST 432 DG G- TG G- SG GS SG GS SG
    GS SG 527 gG Gg gG 531 G- TG ?- GT TG GT H- ?T T? ?T gT 543 Tg 545 TG GT 548 ?G GT TG 553 GD DG 613 WS SW 616 S-
    618 WS SW WS S- ?S 626 WS 1031 RF 1033 RF 1035 F- 1038 FR 1041 FR 1043 ?F F? ?F F? ?F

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
    Crackenthorp, G Godfrey, K Mrs. Kimble, k Kimble, d Dolly, c Nancy, P Priscilla, L Mr. Lammeter
  speeches: >-
    111 ?D D? S- 115 MS TM 118 BT TB MT TM BT 124 T- BT 148 DS BD M- DM ?D D? ?D D? 158 DS M- 162 Ss sS SJ 167 sJ Js
    sJ Js Ss Ds ?- 392 ab 396 ba 400 M- BM MB AB B- 406 MB BM MB 451 sC 455 ?G 457 Ks sK 460 K? k- bk k- sk 466 Gk kG
    Ck 471 dG Gd dG 475 G- 477 Gk kG Gk kG 641 cP Pc cP Pc 646 LG PG Gc cG Gc

- book: 6053_evelina_or_the_history_of_a_young_ladys_entrance_into_the_world
  cast: >-
    Sir Clement, Sir Clement Willoughby, Willoughby; Miss Mirvan, Maria, Moll; Captain, Captain Mirvan; Evelina, Miss
    Anville, Anville; M. Du Bois, Du Bois; Miss Branghton, Miss Biddy, Biddy, Bid; Miss Polly, Polly, Poll; Tom,
    Branghton; Mr. Villars, Arthur Villars; Mr. Brown, Brown; Sir John Belmont, Sir John; Lady Belmont, Miss Evelyn;
    Madame Duval, Madame French; Lord Orville, Orville
  shared: >-
    I, Ma'am, Sir, Lord, Miss, Lady, Ladyship, Lordship, Madam, Monseer, Frenchman, Scotchman, Englishman, Mirvan,
    Papa, Ma, MR. VILLARS Howard Grove, M. HOWARD, REV., Miss Branghtons, God, Dieu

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
    Chauvelin
  speeches: >-
    20 B? 22 ?B B- 25 B- 28 B- ?- ?- ?- ?- ?- 35 B- ?B 179 ?C AS 182 A- CA AC 187 C- AC CA 191 AC CA 194 sa as 249 CA
    AC CA AC 259 sa as C- 263 C- V- C- 346 MP 348 PM 350 VP 352 Ma 354 PV VP P- M- VP PV VP MA 1719 c? ?c c? ?c ?c c?
    ?c c? ?c c? ?c c? 1819 ?c c? ?c c? ?c c? ?c c? ?c c? ?c c? 1907 c? 1909 c? ?c c? 1913 ?- ?c c- ?c c? ?c c? ?c

- book: 2775_the_good_soldier
  cast: >-
    I, Dowell; Edward, Edward Ashburnham, Teddy Ashburnham, Teddy, Ashburnham, Captain Ashburnham, Captain, Colonel
    Ashburnham; Leonora, Mrs Ashburnham; Florence, Miss Florence; Nancy, Nancy Rufford; Maisie, Maisie Maidan, Mrs
    Maidan; Hurlbird, Mr Hurlbird, Uncle Hurlbird; Bagshawe, Mr Bagshawe; Rodney Bayham, Bayham
  shared: >-
    Miss Florence Hurlbird, Miss Hurlbird, Misses Hurlbird, Maidan, Colonel, Major, Powys, God, Lord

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
    Mr Lake, D Doctor
  speeches: >-
    20 FL LF FL 24 FL LF FL LF FL 196 LB 200 CL 202 WL 204 C- 223 BR BR 256 BR RB 260 RB 295 rL Lr rc 303 aL 416 RC
    418 BC CB lC Rl 423 BR l- 435 DL 438 LD

- book: 18581_adrift_in_new_york_tom_and_florence_braving_the_world
  cast: >-
    Florence, Miss Florence, Miss Linden, Florence Linden, Cousin Florence; Curtis, Curtis Waring, Mr. Waring, Mr.
    Curtis, Cousin Curtis, Waring, Massa Curtis; Tim, Bolton, Tim Bolton, Mr. Bolton; Mr. Linden, John Linden, Uncle
    John, Linden; Mr. de Brabazon, Percy, Percy de Brabazon, Mr. Percy de Brabazon; Mr. Leslie, Randolph Leslie,
    Leslie; Dodger, Arthur, Arthur Grant; Mrs. Leighton, Mamma
  shared: >-
    Uncle, Harvey, Shure
  codes: >-
    T Tim, C Curtis, D Dodger, F Florence, H Hooker, B Briggs, J Julius, b Capt. Barnes, W Mrs. Waring
  speeches: >-
    111 TC 113 CT TC CT 117 TC CT TC CT TC 123 CT TC CT 299 DF FD DF FD DF FD DF FD DF FD DF FD 1174 FD 1176 ?D 1180
    D- ?D D- ?D D- HD DH HD DH B- 1568 JC CJ JC 1575 C? ?C C? ?C C? ?C C? 1584 ?C C? 1660 Db bD D- 1664 bD 1667 D- Db
    bD Db bD Db bD Db 2551 WD DW WD DW WD DW WD DW WD 2561 DW WD 2565 WD 2984 TC CT TC CT TC CT TC CT TC CT TC CT

- book: 768_wuthering_heights
  cast: >-
    Ellen, Nelly, Ellen Dean, Nelly Dean, Nell, Mrs. Dean; Heathcliff, Mr. Heathcliff; Edgar, Edgar Linton, Mr. Edgar,
    Mr. Linton; Hareton, Hareton Earnshaw; Hindley, Mr. Hindley; Isabella, Isabella Linton, Miss Isabella, Aunt
    Isabella; Kenneth, Mr. Kenneth; Mr. Lockwood, Lockwood; Jabez Branderham, Jabez
  shared: >-
    I, Catherine, Cathy, Miss Cathy, Miss Catherine, Catherine Linton, Catherine Earnshaw, Miss Earnshaw, Linton,
    Master Linton, Master Heathcliff, Mrs. Linton, Mrs. Heathcliff, Mr. Earnshaw, Earnshaw, Miss Linton, Mrs.
    Earnshaw, Maister, Papa, Hathecliff, God, Lord

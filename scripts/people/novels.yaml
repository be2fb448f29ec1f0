# Who is who, and who speaks to whom, in the openings of public-domain novels. The labels are model-labelled.
# No book is one of the Project Dialogism Novel Corpus, and each is in our train split of LitBank.
#
# book      a file of LitBank's folder original/, which is read up to the first blank line past `length` characters
# cast      a line for each character with their names; "I" is the narrator. Any other name is somebody else's.
# shared    the names that several people bear, or that were left undecided
# speeches  a paragraph's number, counted from 0, and then a pair of `codes` for it and for each that follows: who
#           speaks, and to whom. ? is somebody without a name, and - is several people, nobody, or undecided.

- book: 1155_the_secret_adversary
  length: 190000
  cast:
    - Tuppence, Miss Tuppence, Miss Cowley, Miss Prudence Cowley, Cowley, Prudence, Prudence Cooper, Prudence Cowley
    - Tommy, Mr. Beresford, Beresford, Lieutenant Thomas Beresford, Tommy Beresford
    - Mrs. Vandemeyer, Rita, Marguerite, Rita Vandemeyer, Vandemeyer, Margaret
    - Whittington, Mr. Whittington, Mr. Edward Whittington, Edward Whittington
    - Julius, Mr. Hersheimmer, Julius P. Hersheimmer, Julius Hersheimmer, Hersheimmer, Mr. Julius P. Hersheimmer
    - Mr. Carter, Carter
    - Boris, Count Stepanov, Boris Ivanovitch, Boris Something
    - Jane Finn, Jane
    - Sir James, Sir James Peel Edgerton, Peel Edgerton
    - Mr. Brown, Brown, Inspector Brown
    - Rysdale, Peter B. Rysdale
    - Sister Greenbank, Mother Greenbank
    - Eleanor, Eleanor Jane, Mrs. Edgar Keith
  shared: >-
    Russian, American, German, Number, Number One, Tuppence Enters Domestic Service, Julius Tells, Father, Sinn
    Feiner, Irish Sinn Feiner
  codes: { A: Tommy, B: Tuppence, J: Julius, V: Mrs. Vandemeyer, S: Sir James, O: Boris }
  speeches: >-
    576 AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA AB BA
    613 AB 615 BA 618 AB BA AB 623 A? ?A A? ?A A? ?A A? 631 ?A 633 AB BA AB 637 AB 639 BA AB BA AB BA AB BA AB 648 BA
    AB BA 653 A? ?A 656 ?A A? ?A A? 661 AB BA 664 AB BA 668 AB BA 671 BA 1003 VO 1007 VB BV 1010 VB BV 1013 VB BV 1022
    SB 1025 SB BS SB BS SB BS 1032 SB 1037 JB 1039 BJ JB BJ JB BJ JB BJ JB BJ JB BJ JB BJ JB BJ 1055 JB BJ JB JB JB JB
    JB JB JB JB JB JB JB JB BJ JB JB JB BJ 1075 JB JB JB JB JB JB JB JB JB JB BJ JB 1088 BJ JB BJ JB 1093 JB BJ JB BJ
    1098 JB BJ JB BJ JB BJ JB BJ JB

- book: 74_the_adventures_of_tom_sawyer
  length: 190000
  cast:
    - Tom, Tom Sawyer, Thomas, Black Avenger, Mars Tom, Thomas Sawyer
    - Joe, Joe Harper
    - Sid, Sidney, Siddy
    - Huck, Huckleberry, Hucky, Huckleberry Finn, Red Handed, Huck Finn, Finn
    - Aunt Polly, Polly, Aunt
    - Mary, cousin Mary
    - Potter, Muff Potter
    - Becky, Becky Thatcher, Adored Unknown
    - Injun Joe, Injun
    - Ben, Ben Rogers
    - Jeff Thatcher, Jeff
    - Mr. Walters, Walters
    - Judge, Judge Thatcher
    - Bull Harbison, Bull
    - Hoss Williams, Hoss, Williams, Mister Williams
    - Doctor Robinson, Sawbones
    - Billy Fisher, Billy
    - Model Boy, Willie Mufferson
  shared: >-
    Johnny, Thatcher, Lord, God, Robin Hood, Douglas, Guy, Sheriff
  codes: { T: Tom, H: Huck, B: Becky, J: Joe, P: Aunt Polly }
  speeches: >-
    333 TH 336 HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT TH HT 370
    HT 372 HT 375 ?T 377 T? ?T 380 T? 382 ?T T? 385 ?T 387 ?T 390 BT 392 BT 394 BT 396 BT TB BT TB BT TB BT TB BT 406
    TB BT TB BT TB BT TB BT TB BT BT 422 TJ JT 425 JT TJ JT TJ JT TJ JT TJ JT TJ 437 TB 743 TP PT TP 747 PT 749 TP PT
    762 T- 764 T- 770 T- 772 T- 774 T- 777 T- 779 T- 781 T- 783 T- 788 J- TJ JT HJ T- JT TJ HT TH HT TH HT TH HT TH
    804 HT 806 TH JH TJ J- HJ JH 813 H- 824 J- T- H- T- 831 T- HT J- TJ HT TH 838 J- HJ 841 T-

- book: 145_middlemarch
  length: 200000
  cast:
    - Dorothea, Miss Brooke, Dodo, Dorothea Brooke, Mrs. Casaubon
    - Celia, Kitty, Miss Celia
    - Mr. Casaubon, Casaubon, Reverend Edward Casaubon, Edward Casaubon
    - Mr. Brooke, Brooke
    - Sir James, Chettam, Sir James Chettam, James
    - Mrs. Cadwallader, Elinor
    - Mr. Cadwallader, Rector, Humphrey, Cadwallader
    - Lydgate, Mr. Lydgate
    - Mr. Bulstrode, Bulstrode
    - Ladislaw, Will, Mr. Ladislaw, Mr. Will Ladislaw, Will Ladislaw
    - Mr. Standish, Standish
    - Mr. Vincy, Vincy
    - Mr. Tucker, Tucker
    - Rosamond, Miss Vincy, Rosamond Vincy
    - Mrs. Vincy, Mamma
    - Davy, Sir Humphry Davy
    - Milton, John Milton
    - Peel, Mr. Peel
    - Fitchett, Master Fitchett
    - Peacock, Mr. Peacock
    - Fred, Mr. Fred
    - Don Quixote, Don Quijote
  shared: >-
    Dorothea Mr. Casaubon, John
  codes:
    {
      D: Dorothea,
      C: Celia,
      B: Mr. Brooke,
      K: Mr. Casaubon,
      J: Sir James,
      R: Mr. Cadwallader,
      M: Mrs. Cadwallader,
      L: Ladislaw,
    }
  speeches: >-
    168 CD DC CD DC CD DC CD DC CD DC CD DC CD 182 DC CD DC CD DC CD DC CD DC 192 B- CB B- 198 BD 200 DB BD 203 BD DB
    BD DB BD 209 BD BD DB BD DB BD DB 217 BD DB BD DB BD DB BD DB BD 240 BD DB BD DB 245 DB BD 248 DC 250 CD DC C- ?B
    BD 258 CD DC CD DC CD DC CD DC CD 376 DB BD KB DK BD 382 B- 389 RJ 391 JR RJ JR RJ JR RJ JR RJ JR RJ 402 JR RJ JR
    RJ JR 408 MJ RM JM MJ RJ JR RJ MR RM J- MJ JM MJ R- JR RJ 429 C- 432 KD DK CD 436 B- D- KD DK KD C- DK KD DK KD
    447 D- BD D- 451 CD DC BC CB BC 457 B- DB CD KC 463 KD DK KD DK KD 469 BK 471 K- 473 K- 475 BL LB BL DB B- BL

- book: 434_the_circular_staircase
  length: 190000
  cast:
    - I, Miss Innes, Aunt Ray, Miss Rachel, Rachel, Aunt Rachel, Rachel Innes, Aunt, Aunty, Mrs. Innes
    - Halsey, Mr. Innes, Mr. Halsey, Halsey Innes
    - Gertrude, Miss Gertrude, Trude, Miss Gertrude Innes, Gertrude Innes
    - Liddy, Liddy Allen
    - Louise, Louise Armstrong, Miss Louise, Miss Armstrong
    - Thomas, Thomas Johnson
    - Mr. Jamieson, Jamieson
    - Arnold Armstrong, Arnold, Mr. Arnold, Mr. Arnold Armstrong
    - Paul Armstrong, Paul, Mr. Paul Armstrong
    - Mrs. Watson, Anne Watson
    - Mr. Bailey, Jack, Jack Bailey, Bailey, John Bailey, Mr. John Bailey, Mr. Jack Bailey
    - Mr. Jarvis, Jarvis
    - Doctor Walker, Walker, Frank Walker
    - Mrs. Fitzhugh, Mrs. Ogden Fitzhugh
    - Mrs. Armstrong, Fanny
    - Mr. Trautman, Mr. Jacob Trautman
    - Alex, Alexander Graham
    - Geist, Matthew Geist
    - Huston, Sam Huston
    - Warner
    - Mr. Harton
  shared: >-
    Mr. Armstrong, Armstrong, Mis, Innes, Sam, Doctor, Mistah Armstrong, Mr. Warton, President, Mr. John Bailey
    Appears, F. L. W, Barbara Fitzhugh
  codes:
    {
      I: I,
      L: Liddy,
      J: Mr. Jamieson,
      G: Gertrude,
      T: Thomas,
      W: Warner,
      A: Mrs. Watson,
      F: Mrs. Fitzhugh,
      O: Louise,
      H: Halsey,
      R: Mr. Harton,
    }
  speeches: >-
    278 LI 280 JL LJ IL 284 L- 286 J- L- IL JI IJ 292 GI IG GI IG IG GI 302 ?- 304 IT TI IT TI 309 IT 311 WI IW 314 IW
    316 WI 319 IL LI 323 J- 326 AI 328 JI 332 JI IJ JI IJ JI IJ JI 340 JI IJ JI IJ JI IJ 347 JI 349 JI IJ JI 353 IJ JI
    356 JT 358 TJ JT TJ JT TJ 364 JT TJ JT 368 JI IJ JI IJ JI IJ JI IJ JI 625 I- 628 I- 634 IF FI 638 FI IF FI IF IF
    FI IF 652 LI IL 655 LI 660 OI 662 IO 664 OI IO 667 OI 669 IO OI IO OI IO OI IO OI OI IO 680 IO 682 IH HO OH OH 687
    HO OH HO OH HO OH HO OH 696 HO OH 699 HO 708 IR RI IR 712 RI IR RI IR RI IR

- book: 1400_great_expectations
  length: 190000
  cast:
    - I, Pip, Philip Pirrip
    - Joe, Jo, Joseph, Joe Gargery, Mr. Gargery, Gargery
    - Mrs. Joe, Mum, Mrs. Joe Gargery, Missis
    - Pumblechook, Mr. Pumblechook, Uncle Pumblechook
    - Mr. Wopsle, Wopsle
    - Estella, Miss Estella
    - Camilla, Mrs. Camilla
    - Sarah Pocket, Miss Sarah Pocket, Miss Pocket, Sarah
    - Raymond, Cousin Raymond, Mr. Camilla
    - Mr. Hubble
    - Mrs. Hubble
    - Miss Havisham
  shared: >-
    Pirrip, Georgiana, Georgiana Wife, Boy, Jolly Bargemen, Accoucheur, Blacksmith
  codes:
    {
      I: I,
      M: Mrs. Joe,
      P: Pumblechook,
      W: Mr. Wopsle,
      U: Mr. Hubble,
      B: Mrs. Hubble,
      E: Estella,
      H: Miss Havisham,
      J: Joe,
    }
  speeches: >-
    133 I? ?I I? ?I 138 I? ?I I? ?I I? 144 ?I I? ?I I? 149 I? ?I I? ?I I? ?I I? ?I 160 MI MI MI 164 M- 171 PM 176 PI
    180 PW WP MI 184 W- UW WU PI MP 190 PI WP PW 194 BM MB 197 P- MP 202 P- 204 M- 206 MJ 208 M- 210 M- PM 217 ?- M?
    ?M P- ?J ?J 224 ?P P? ?- M? ?- W? ?W 232 ?J 234 PM P? ?P P? 454 E- 457 HI IH HI IH HI IH HI IH HI IH HI IH HI 472
    HI 474 HI IH H- 478 EI 489 EI IE EI 497 PI IP PI IP PM PI 504 PI IP PI IP MP 510 PM MP PI IP 515 I- PI IP PI IP
    521 MI IM MP PM MP PM MP PM I- MI IM MI IM PM 536 MJ IJ JI IJ JI IJ JI IJ JI IJ JI IJ JI IJ JI IJ 554 JI IJ JI IJ

- book: 969_the_tenant_of_wildfell_hall
  length: 200000
  cast:
    - I, Gilbert, Mr. Markham, Markham, Gilbert Markham
    - Mrs. Graham, Helen
    - Rose, Miss Rose, Miss Markham
    - Eliza, Eliza Millward, Miss Eliza
    - Arthur, Arthur Graham, Master Graham
    - Mr. Lawrence, Lawrence, Frederick
    - Fergus, Mr. Fergus
    - Miss Wilson, Jane Wilson, Jane, sister Jane
    - Mr. Millward, Reverend Michael Millward
    - Miss Millward, Mary, Mary Millward
    - Richard Wilson, Richard, Dick Wilson
    - Robert, Robert Wilson
    - Mrs. Markham
  shared: >-
    Mamma
  codes: { I: I, L: Mr. Lawrence, R: Rose, M: Mrs. Markham, F: Fergus, E: Eliza, G: Mrs. Graham, V: Mr. Millward }
  speeches: >-
    271 LI IL LI IL LI IL LI IL 281 RI M- IM MI IM MI IM MI 292 FI E- R- 298 GF FG GF FG GF FG RF FR GF FG GF GI 311
    RI 313 R- 326 GI IG GI IG GI IG GI IG 335 I- 337 GI IG GI IG GI IG GI IG 346 GI IG GI 356 FI 358 IF 360 FI 364 I-
    367 GI 369 IG 371 GI IG GI IG GI 544 IR RI IR RI IR RI IR RI IR RI IR RI IR RI IR RI IR RI IR RI IR RI IR RI IR RI
    IR RI IR 574 VI IV VI IV VI IV VI 582 VM MV 585 VM MV VM MV VM MV IV 593 VM IV VM MV VM IV 603 IG 605 IG GI IG GI
    IG GI IG GI 614 IG 616 GI IG GI IG 621 GI IG GI IG 626 GI IG GI IG GI IG GI IG GI IG GI IG GI IG GI IG 643 GI IG
    GI IG GI IG

- book: 2005_piccadilly_jim
  length: 170000
  cast:
    - Jimmy, Mr. James, James, Jimmy Crocker, James Crocker, Jim, Cyclone Jim, Piccadilly Jim, James B. Crocker
    - Ann, Miss Ann, Ann Chester, Miss Chester
    - Mr. Pett, uncle Peter, Peter, Patient Pete, Pett, Mr. Peter Pett
    - Bayliss, Bill
    - Mr. Crocker, Bingley, Bingley Crocker, Dad, Mr. Bingley Crocker, Bing, Lord Crocker, Lord Bingley Crocker
    - Ogden, Ogden Ford
    - Mrs. Crocker, Eugenia, Mrs. van Brunt, Mrs. Bingley Crocker
    - Mrs. Pett, Nesta, aunt Nesta, Nesta Ford Pett, Mrs. Nesta Ford Pett, Nesta Pett
    - Jerry, Jerry Mitchell, Mitchell
    - Lord Percy Whipple, Percy, Lord Percy, Battling Percy, Battler, Perce
    - Hammond Chester, Mr. Chester
    - Mr. Smethurst, Smethurst
    - Maggie, Celestine, Maggie O'Toole
    - Bill Blake, Mr. Blake
    - Willie, Willie Partridge
    - Elmer, Elmer Ford, Mr. Ford
    - Smithers, Mr. Smithers, Bud Smithers, Bud
    - Spike, Spike Dillon
    - Shaw, Bernard Shaw
    - Mr. Baker, Home Run Baker
    - Rollo, Rolly
  shared: >-
    Crocker, Mr. Bayliss, American, American Mr. Pett, Mister Crockaire, Jimmy Crockers, Jimmy Abandons Piccadilly,
    Mother, Father, Lord, Carrots
  codes: { C: Mr. Crocker, B: Bayliss, M: Mrs. Crocker, J: Jimmy, A: Ann }
  speeches: >-
    354 CB BC CB BC 360 CB BC CB 364 BC CB BC CB BC CB BC CB BC 374 CB 381 BC CB BC 385 CB BC CB BC CB BC CB BC CB BC
    CB 397 CB BC CB 401 CB BC CB BC CB BC CB 409 BC 411 CB BC 414 CB CB BC CB BC 433 MC CM MC CM MC 439 MC 441 CM 443
    MC 445 CM MC CM 449 MC 451 CM MC CM MC CM 457 MC 702 JB BJ JB BJ JB BJ JB BJ JB BJ JB BJ JB BJ JB BJ JB 722 CJ JC
    CJ JC CJ JC CJ JC CJ JC CJ JC 735 CJ JC 738 CJ JC CJ JC CJ JC CJ JC CJ JC CJ 750 JC CJ 753 JC 756 JC 758 CJ 760 JC
    CJ JC 775 J? 777 ?J J? ?J

- book: 4276_north_and_south
  length: 190000
  cast:
    - Margaret, Miss Hale, Miss Margaret, Margaret Hale
    - Mr. Hale, Richard, Vicar
    - Edith, Miss Edith
    - Mrs. Hale, Maria, Miss Beresford
    - Dixon, Mrs. Dixon
    - Mr. Thornton, John
    - Mr. Lennox, Mr. Henry Lennox, Henry Lennox
    - Mrs. Shaw, aunt Shaw
    - Frederick, Master Frederick
    - Captain Lennox, Captain
    - Mr. Bell, Bell
    - General Shaw, General
    - Mrs. Thornton
    - Bessy, Bessy Higgins, Bess
    - Higgins, Nicholas Higgins
    - Susan, Susan Lightfoot
  shared: >-
    Lennox, Papa, Mamma, Mother, God, Lord, Almighty, Hoo
  codes:
    {
      M: Margaret,
      L: Mr. Lennox,
      H: Mr. Hale,
      R: Mrs. Hale,
      D: Dixon,
      T: Mr. Thornton,
      S: Mrs. Thornton,
      N: Higgins,
      B: Bessy,
    }
  speeches: >-
    118 L- L- 121 H- 123 LM ML LM ML LM LM LM ML LM LM ML LM ML 137 LM ML 140 LM 142 L- 144 LM 152 HM HM MH 156 MH 158
    HM 160 MH HM MH HM HM HM MH HM HM HM HM MH HM 174 HM MH HM MH 179 HM MH HM MH HM MH HM MH HM HM MH MH HM MH HM 195
    HM MH HM MH HM MH HM 203 MH HM 206 MH HM MH HM MH 212 HM HM MH HM MH 220 RM MR 373 RM RM DR MD 378 HM 388 NM MN NM
    392 MB BM MB BM 397 NM B- NB 401 MN NM MN NM 406 MN NM 409 BM NB 416 HR 418 RH HR RH MR HM 424 MH R- M- 430 ST 432
    ST TS ST TS ST TS ST TS 441 ST 443 TS ST TS S- 454 TH HT 458 TH MT TM RT TR HT TH RT MR HT TH 470 TH HT TH MT

- book: 95_the_prisoner_of_zenda
  length: 150000
  cast:
    - I, Rudolf Rassendyll, Rassendyll, Mr. Rassendyll
    - Sapt, Colonel Sapt, Colonel
    - Fritz, Fritz von Tarlenheim, Master Fritz, Captain von Tarlenheim
    - Michael, Black Michael, Duke, Duke Michael, brother Michael, cousin Michael
    - Flavia, Princess Flavia
    - Marshal, Marshal Strakencz
    - George, George Featherly
    - Johann, Master Johann
    - Rose, Lady Burlesdon
    - Robert, Lord Burlesdon, Bob
    - Detchard, Mr. Detchard
    - Bertram, Bert, Bertram Bertrand, Bert Bertrand
    - Antoinette, Antoinette de Mauban, Madame de Mauban, De Mauban
    - Cardinal, Eminence, Cardinal Archbishop
    - Countess Helga, Helga, Countess Helga von Strofzin
    - Sir Jacob, Sir Jacob Borrodaile
    - Rupert, Rupert Hentzau, Hentzau
    - Count Stanislas, Count Stanislas von Tarlenheim
    - De Gautet, MM De Gautet
  shared: >-
    King, Rudolf, Majesty, Highness, Royal Highness, Elphberg, Tarlenheim, cousin Rudolf, Prince Rudolf, King Rudolf,
    His Majesty, Almighty God, Prince, Earl, James, Baron Rassendyll
  codes: { I: I, S: Sapt, M: Michael, A: Antoinette, D: Detchard }
  speeches: >-
    457 M? ?M M? ?M 463 M? 466 SI IS SI 471 SI 473 SI 475 SI 477 IS SI 480 IS 482 SI IS 485 IS 489 SI 491 IS 495 SI IS
    SI IS SI 501 IS 503 IS 505 SI IS SI IS SI IS SI IS SI IS SI IS SI IS SI 521 SI IS SI SI 526 IS SI IS SI IS SI 533
    IS SI IS SI IS SI IS SI 542 SI IS SI IS SI 548 SI 551 IS SI IS 555 SI 558 SI IS SI 742 IS SI IS SI IS SI 750 SI
    752 IS 754 SI 758 IS SI 761 SI IS SI IS SI IS SI IS 770 IS SI IS 774 IS SI 777 SI IS SI 781 AI 783 AI IA AI IA AI
    IA AI IA AI IA AI IA AI 797 IA 799 AI 801 AI IA AI 805 AI 807 DI 809 DI ID DI ID DI 815 DI AI ID DI AI 821 ID DI
    824 I- I- DI AI ID 830 I- 832 IA AI IA 837 I- DI I- 841 I- DI 845 I-

- book: 8867_the_magnificent_ambersons
  length: 170000
  cast:
    - Georgie, George, Georgie Minafer, George Amberson Minafer, George Minafer, Mr. George Amberson Minafer, Master Minafer, Georgie Minnafer, King Minafer
    - Lucy, Miss Morgan, Miss Lucy Morgan, Lucy Morgan
    - Isabel, Isabel Amberson, Miss Amberson, Miss Isabel Amberson, Miss Isabel, Isabelle Amberson, Mrs. Minafer
    - George Amberson, Amberson, Uncle George, Uncle George Amberson, brother George, Honorable George Amberson, Mr. George Amberson, Honourable George Amberson
    - Morgan, Mr. Morgan, Eugene, Eugene Morgan, Mr. Eugene Morgan, Gene Morgan
    - Major, Major Amberson
    - Fanny, Miss Fanny, Aunt Fanny, Fanny Minafer, Miss Fanny Minafer, Miss Minafer, Aunt Fanny Minafer
    - Fred, Fred Kinney
    - Mrs. Foster, Mrs. Henry Franklin Foster
    - John, John Minafer, Uncle John
    - Wilbur, Wilbur Minafer
    - Reverend Malloch Smith, Reverend Mr. Smith, Mr. Malloch Smith, Malloch Smith
    - Sydney, Uncle Sydney, Uncle Sydney Amberson
    - Charlie Johnson, Mr. Charlie Johnson, Charlie
    - Amelia, Aunt Amelia, Amelia Amberson
    - Aleck, Aleck Minafer
    - Janie, Janie Sharon
  shared: >-
    Mr. Kinney, Kinney, Mr. Minafer, Minafer, Mr. Amberson, Papa, Mr. Frederick Kinney, Uncle George Honourable George
    Amberson, Aunt, Uncle, Mother, Miss, Mr. M., Lord, God
  codes: { G: Georgie, L: Lucy, A: George Amberson, S: Isabel, M: Morgan, F: Fanny, W: Wilbur }
  speeches: >-
    226 GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL 246 LG 248 GL 252 LG GL LG GL LG GL LG GL LG GL LG GL
    LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL
    LG GL LG GL LG GL LG AG GA AG GA AG GA AG GA AG GA AG GA AG GA AG GA AG GA AG GA GL 423 LG GL LG GL LG GL LG GL LG
    GL LG GL LG GL LG GL LG GL LG 443 LG GL GL 447 G- LG 450 GL 453 G- G- LG 459 L- MS SG 463 GS SG GS SG 468 G- AG M-
    472 M- SG GS SG GS MS SM MS A- MA 484 FL LF FL LG GL LG 491 GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG GL LG
    GL LG GL LG GL LG GL LG GL LG 520 ?- 522 LG GL WG GW SG G-

- book: 233_sister_carrie_a_novel
  length: 170000
  cast:
    - Carrie, Sister Carrie, Carrie Meeber, Caroline Meeber, Caroline
    - Drouet, H. Drouet, Charlie, Charley, Drew
    - Minnie, Mrs. Hanson
    - Hanson, Sven
    - Hurstwood, Mr. G. W. Hurstwood
    - Mrs. Hurstwood, Julia
    - Eddie Fahrway
    - Jessica
  shared: >-
    George, Fahrway, Blyford, Mr. Blyford
  codes: { C: Carrie, D: Drouet, H: Hurstwood, N: Hanson, M: Minnie, W: Mrs. Hurstwood, J: Jessica }
  speeches: >-
    281 C? ?C 286 ?- ?- 291 ?C 294 ?C 298 ?C 311 HD 313 DH HD DH HD DH HD HD DH HD DH 324 HD DH HD DH HD DH HD DH 336
    HD DH HD DH HD 342 DH HD DH HD DH HD 349 DH HD DH HD DH HD DH HD DH HD DH 363 NC CN 366 NC CN 372 MN NM MN NM 377
    NM MN 381 NC 384 MC 615 DC 620 MN NM MN 624 MN NM 627 MN NM 630 M- 634 DC 636 CD DC CD DC 641 DC 643 DC CD DC 649
    DC CD 652 DC 654 DC 658 DC 660 DC ?- CD DC DC 667 DC 671 CM MC CM 675 MC 678 MC MC 681 NM MN NM 685 HD HD DH HD DH
    691 DH HD DH HD DH 700 WH HW 710 W- 712 W- 714 H- 716 W- 718 J-

- book: 599_vanity_fair
  length: 200000
  cast:
    - Rebecca, Miss Sharp, Miss Rebecca, Miss Rebecca Sharp, Becky, Becky Sharp, Rebecca Sharp, Miss Becky
    - Amelia, Miss Sedley, Miss Amelia, Emmy, Miss Amelia Sedley, Amelia Sedley, Melia, Sweetest Amelia
    - Dobbin, Figs, Captain Dobbin, William Dobbin, Captain William Dobbin, Mr. William Dobbin, William, Gulielmo Dobbin, Captain
    - Sir Pitt, Sir Pitt Crawley, Baronet, Sir P
    - Miss Pinkerton, Barbara Pinkerton, Minerva, Semiramis, Hammersmith Semiramis
    - Joseph, Jos, Joe, Joseph Sedley, Mr. Joseph, Mr. Jos, Mr. Joseph Sedley, Jos Sedley, Joe Sedley, Mr. Jos Sedley, Collector
    - George Osborne, Osborne, George, Mr. Osborne, George Sedley Osborne, Lieutenant Osborne, Mr. George Osborne, Mr. George
    - Mrs. Sedley, Mrs. Sed
    - John Sedley
    - Mr. Crawley, Mr. Pitt, Mr. Pitt Crawley
    - Cuff, Mr. Cuff, Mr. Reginald Cuff
    - Lady Crawley, Miss Rose Dawson
    - Miss Jemima, Jemima, Miss Jemmy, Miss Jemima Pinkerton, sister Jemima
    - Sambo, Mr. Sambo
    - Mrs. Tinker, Tinker, Tink
    - Hodson, Mr. Hodson
    - Blenkinsop, Mrs. Blenkinsop
    - Dr. Swishtail, Doctor Swishtail
    - Horrocks, Mr. Horrocks, John Horrocks
    - Lord Binkie, Mungo Binkie
    - Reverend Mr. Crisp, Crisp
    - Miss Cutler, Sophy Cutler
    - Gollop, Dr. Gollop, Doctor Gollop
    - Walpole Crawley, Sir Walpole Crawley, Sir Walpole
    - Buty, Bute, Reverend Bute Crawley, Rector
    - Johnson, Doctor Johnson, Doctor Samuel Johnson, Lexicographer, Great Lexicographer
    - Alderman Dobbin, Colonel Dobbin, Alderman, Colonel
    - Pinner, Mrs. Pinner
    - Queen Elizabeth, Queen Bess
    - Rawdon Crawley, Mr. Rawdon Crawley, brother Rawdon
    - Miss Rose Crawley, Miss Rose
    - Miss Violet, Violet
    - Smollett, Dr. Smollett
    - Wapshot, Sir Giles Wapshot
    - Bonaparte, Boney
  shared: >-
    Mr. Sedley, Sedley, Queen, John, Doctor, Papa, Mamma, Rose, Rosa, Miss Crawley, Pitt, Pitt Crawley, Mr. Dobbin,
    Binkie, Bart, Esquire, Ma'am, Jack, Mr. S., Lady Amelia, Lord Joseph Sedley, Josephing Joseph, Sir Something
    Crawley, Cutler, Ma, Mother, Father
  codes:
    {
      R: Rebecca,
      J: Joseph,
      A: Amelia,
      S: John Sedley,
      M: Mrs. Sedley,
      G: George Osborne,
      P: Sir Pitt,
      T: Mrs. Tinker,
      B: Blenkinsop,
      C: Mr. Crawley,
      L: Lady Crawley,
      H: Hodson,
      K: Horrocks,
    }
  speeches: >-
    109 SM MJ SJ 117 J- R- RJ J- R- SM 124 SR RS JR 128 RJ JR 131 JS 133 J- J- A- M- 142 AM 144 M- A- J- AJ R- JR RJ
    AR MR JR RJ JR RJ JR RJ 160 J- A- R- J- 165 M- SM MS S- S- JS S- 173 S- S- AS MS MS SM MS SM 185 GJ 187 GJ RG GR
    R- GR RG AR RA GA RJ JR RJ 200 RJ JR 203 GA AG AG GA AG 363 BA AB B- 368 AR RA SR 381 R- 394 PR RP PR 398 PT TP PT
    TR PR TR P- PR 407 PR TR PR TR PR 416 ?- P- 431 P- RP P- HP PH HP PH 439 PH 441 PR 445 LC C- LR 451 PL LP K- 455
    PK KP CR PR CP 461 LP KL PK KP C- P-

- book: 217_sons_and_lovers
  length: 150000
  cast:
    - Mrs. Morel, Gertrude, Gertrude Morel, Gertrude Coppard
    - Walter, Morel, Walter Morel, Mr. Morel, Walt
    - William, Willie, Willy, Willam
    - Jerry, Jerry Purdy
    - Barker, Israel, Isr'el, Friday Barker
    - Alfy, Alfred, Alfred Anthony
    - Arabella, Missis Arabella
    - Taffy, Taff
    - Mrs. Anthony
    - Mrs. Kirk
    - Mrs. Bower
    - Annie
  shared: >-
    Anthony, Bill, Mother, Father, Wife, Missis, Mester
  codes: { M: Mrs. Morel, W: Walter, A: Mrs. Anthony, K: Mrs. Kirk, B: Mrs. Bower, R: Barker, L: William, N: Annie }
  speeches: >-
    267 MW 280 WM MW WM 284 MW WM MW 289 WM 291 MW WM MW WM 296 KM MK A- MA A- 303 AM MA AM MA AM MA AM 312 KM MK 315
    KM MK 318 K- 321 MB BM 324 RW WR 327 RW 329 RW WR RW 333 ?- 335 RW 342 MB 345 MB BM 349 BW 351 WB 353 MB BM 357 WM
    MW WM 361 WM 363 W- MW WM 493 MW WM 496 MW WM MW WM WM MW LM ML LM ML LM ML NM 510 M- 515 MW WM MW 519 MW 524 WM
    526 W- W- 532 MW 534 MW 544 W- 546 M- W- 550 M- M- 554 WM 558 AM MA AM MA AM MA AM MA AM 568 AM 570 ML LM ML LM ML
    LM 579 ML LM ML LM 584 ML 587 WM MW WM MW WM MW WM MW WM MW WM

- book: 1260_jane_eyre_an_autobiography
  length: 190000
  cast:
    - I, Jane, Miss Jane, Jane Eyre, J.E., Miss Eyre, Miss Jane Eyre, Eyre, Joan
    - Bessie, Bessie Lee
    - Miss Temple, Maria Temple
    - Mrs. Reed, Missis, Aunt Reed
    - Helen, Helen Burns, Burns
    - Mr. Brocklehurst, Brocklehurst
    - Abbot, Miss Abbot
    - Eliza, Lizzy
    - John Reed, John, Jack, Master Reed, Master John
    - Georgiana, Miss Georgiana, Georgiana Reed, Georgy
    - Mr. Reed, Uncle Reed
    - Mary Ann Wilson, Mary Ann
    - Madame Pierrot, Madame
    - Charles, Charles I
    - Julia Severn, Julia
    - St. Matthew, St. Matt
    - Miss Brocklehurst, Augusta
    - Mr. Lloyd
    - Barbara
  shared: >-
    Reed, Master, God, Lord, Father, Maker, Creator, Parent
  codes:
    {
      I: I,
      L: Mr. Lloyd,
      B: Bessie,
      A: Abbot,
      R: Mrs. Reed,
      K: Mr. Brocklehurst,
      T: Miss Temple,
      H: Helen,
      J: John Reed,
      V: Barbara,
    }
  speeches: >-
    145 LI 147 IL 149 LI IL LI IL LI IL LI IL LI 159 IL LI 162 LI IL LI 166 IL L- 169 LB 172 BA AB BA AB BA 180 RJ 182
    IR 184 IR RI IR 193 BI IB BI 199 I- RK KR RK KI IK 206 KI RK K- 210 KI IK KI IK KI IK KI IK KI 220 KI I- KI IK KI
    IK KI IK KI IK KI IK KI 234 RK 236 I- KR RK KR RK KR RK KR RK KR RK K- 494 KT 496 TK KT TK 500 KT TK KT 505 KT TK
    KT TK KT 512 KT 514 KT 518 K- 520 TI 522 I- K- K- 527 K- 529 K- 531 K- 533 K- 535 K- 539 I- HI IH HI IH HI IH HI
    IH HI IH HI 553 TI 555 TI IT TI IT TI IT TI IT TI IT TI 569 TI 571 TH HT TH HT 576 T- TV 579 TV 581 VT 583 TV 585
    T- 591 T- 594 HI

- book: 113_the_secret_garden
  length: 130000
  cast:
    - Mary, Mistress Mary, Mary Lennox, Miss Mary, Missie Sahib, Mistress Mary Quite Contrary
    - Martha, Yorkshire Martha, Martha Phoebe Sowerby
    - Ben, Ben Weatherstaff, Weatherstaff
    - Ayah, Saidie
    - Mr. Craven, Mr. Archibald Craven, Mester Craven
    - Mem Sahib, Mrs. Lennox
    - Mr. Pitcher, Pitcher
  shared: >-
    Mother, Mistress, Missus, Master
  codes: { M: Mary, A: Martha, B: Ben }
  speeches: >-
    141 AM MA AM MA AM MA 148 AM 150 MA 152 AM MA 155 AM 157 AM 159 MA 161 MA AM MA 165 AM MA 170 AM MA AM 174 MA AM
    MA AM MA AM 181 MA 183 AM MA AM 187 AM 191 MA 193 AM 196 AM MA AM 203 MB BM MB BM MB BM 212 M- 214 M- 216 MB BM MB
    BM MB BM MB 225 B- B- 228 MB BM MB BM 233 BM MB BM 237 M- 240 BM 242 BM 244 MB 436 MA 438 AM MA AM 442 MA AM 445
    AM 447 MA AM 450 AM 452 MA 454 AM 456 MA 458 AM 460 BM MB BM 464 M- 476 M- 478 M- M- 485 M- 487 M- 489 M- 491 M-
    495 M- 497 AM 499 MA AM MA AM MA AM MA 509 MA 511 AM MA AM MA AM MA AM MA AM MA AM MA 524 AM MA AM M- 531 AM MA AM
    MA AM MA AM MA AM

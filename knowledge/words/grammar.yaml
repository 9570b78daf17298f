# yaml-language-server: $schema=../schemas/words.json
# The words by which prose is cut into clauses, and a clause is known to ask, deny or guess.

conjunction:
  - (but|although|though|whereas|however|because|and then|except that)
  - (但是|但|可是|不过|然而|因为|所以)

# A clause that ends in a question mark is a question too.
question:
  - ^(how|why|what|which|where|who) (do|does|did|can|could|should|would|will|is|are|to)
  - (怎么办|如何|为什么|为啥|请问|呢$)
  - "{asks-whether}"
# "Why is it down?" says that it is, and "Is it down?" does not.
asks-whether:
  - ^(is|are|does|do|did|can|could|should|will|would|has|have) (it|i|we|you|this|that|there|anyone|the|my|a|an|<program>|<other>)
  - (吗|了没|了没有)$
  - (是不是|会不会|要不要|能不能|可不可以|有没有|是否)

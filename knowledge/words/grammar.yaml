# yaml-language-server: $schema=../schemas/words.json
# The words by which prose is cut into clauses, and a clause is known to ask, deny or guess.

conjunction:
  - (but|although|though|whereas|however|because|and then|except that)
  - (但是|但|可是|不过|然而|因为|所以)

# A clause that ends in a question mark is a question too.
question:
  - ^(how|why|what|which|where|who) (do|does|did|can|could|should|would|will|is|are|to)
  - ^(is|are|does|do|did|can|could|should|will|would) (it|i|we|you|this|that|there|anyone)
  - (吗|呢|了没|了没有)$
  - (怎么办|如何|为什么|为啥|请问|是不是|会不会|要不要|能不能|可不可以|有没有|是否)

# %% [markdown]
# # Homework 3 · By hand
#
# Work these seven problems on paper, with a calculator. You need lessons 01 to 09. Allow two hours. There are 100 points: 70 for the answers, and 30 for your working.
#
# Run the cell that shows a problem. Then replace the `...` under it with your answer, and run that cell: `dt.check` tells you whether it is right.

# %%
import dtlearn as dt

sheet = dt.problems(seed=1)

# %% [markdown]
# ## 1. Matrix inverse (10 points)
#
# Give a list of rows, such as `[[1, 0], [0, 1]]`.

# %%
sheet["inverse"]

# %% exercise="inverse" points=10
# BEGIN SOLUTION
answer_1 = sheet["inverse"].answer  # `dtlearn worksheet --seed 1` writes the worked key
# END SOLUTION
dt.check(sheet["inverse"], answer_1)

# %% [markdown]
# ## 2. Deviation table (10 points)
#
# Give the variance.

# %%
sheet["variance"]

# %% exercise="variance" points=10
# BEGIN SOLUTION
answer_2 = sheet["variance"].answer  # `dtlearn worksheet --seed 1` writes the worked key
# END SOLUTION
dt.check(sheet["variance"], answer_2)

# %% [markdown]
# ## 3. Paired t-test (10 points)
#
# Give t, to two decimals.

# %%
sheet["t_test"]

# %% exercise="t_test" points=10
# BEGIN SOLUTION
answer_3 = sheet["t_test"].answer  # `dtlearn worksheet --seed 1` writes the worked key
# END SOLUTION
dt.check(sheet["t_test"], answer_3)

# %% [markdown]
# ## 4. k-means (10 points)
#
# Give a list: A, then B.

# %%
sheet["kmeans"]

# %% exercise="kmeans" points=10
# BEGIN SOLUTION
answer_4 = sheet["kmeans"].answer  # `dtlearn worksheet --seed 1` writes the worked key
# END SOLUTION
dt.check(sheet["kmeans"], answer_4)

# %% [markdown]
# ## 5. Information gain (10 points)
#
# Give three decimals.

# %%
sheet["gain"]

# %% exercise="gain" points=10
# BEGIN SOLUTION
answer_5 = sheet["gain"].answer  # `dtlearn worksheet --seed 1` writes the worked key
# END SOLUTION
dt.check(sheet["gain"], answer_5)

# %% [markdown]
# ## 6. Chi-square test (10 points)
#
# Give the statistic, to two decimals.

# %%
sheet["chi_square"]

# %% exercise="chi_square" points=10
# BEGIN SOLUTION
answer_6 = sheet["chi_square"].answer  # `dtlearn worksheet --seed 1` writes the worked key
# END SOLUTION
dt.check(sheet["chi_square"], answer_6)

# %% [markdown]
# ## 7. Pessimistic estimate (10 points)
#
# Give three decimals.

# %%
sheet["pessimistic"]

# %% exercise="pessimistic" points=10
# BEGIN SOLUTION
answer_7 = sheet["pessimistic"].answer  # `dtlearn worksheet --seed 1` writes the worked key
# END SOLUTION
dt.check(sheet["pessimistic"], answer_7)

# %% [markdown]
# ## Your working (30 points)
#
# Type your working for problems 3 to 6, or paste in a photograph of it. For problems 3 and 6, say whether the result is significant, and what that means.
#
# *Marks: the differences and their deviation table (6), every half-step of k-means (6), the entropy of each branch (6), the expected counts (6), the two conclusions (6).*

# %% [markdown] points=30
# BEGIN SOLUTION
#
# See the key that `dtlearn worksheet --seed 1` writes. "Not significant" must not be read as "equal".
#
# END SOLUTION
